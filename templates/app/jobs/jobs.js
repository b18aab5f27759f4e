// Long work, which the core does a slice at a time, so that it shows progress and can be cancelled.

import { button } from "../shared/controls.js";
import { h } from "../shared/dom.js";
import { settled } from "../editing/file.js";
import { app, busyWith, redraw, request } from "../shared/state.js";
import { say } from "../shared/words.js";

// Returns the job: {running, done, of, news, refusal, cancel(), finished}. `news` holds all that the work has sent so far,
// and `finished` resolves to whether it ran to its end. `subject` is {file}, {shipped} or {blank}.
export function startJob(work, subject, options = {}) {
  const job = { running: true, done: 0, of: 0, news: [], refusal: "" };
  job.cancel = () => {
    job.running = false;
    redraw();
  };
  job.finished = busyWith(async () => {
    try {
      await settled();
      const { id, notice } = await request({ do: "start", work, subject, options });
      if (!id) return !(job.refusal = notice);
      while (job.running) {
        const { news = [], ended = true, notice: refused, ...progress } = await request({ do: "step", id });
        if (!job.running) break;
        Object.assign(job, { refusal: refused }, progress).news.push(...news);
        if (ended) return !job.refusal;
        redraw();
      }
      await request({ do: "cancel", id });
      return false;
    } finally {
      job.running = false;
    }
  });
  return job;
}

export const progress = (job, label, props = {}) =>
  job?.running &&
  h(
    "div",
    { class: "progress", key: "progress", ...props },
    h("span", {}, app.ready ? label : say("starting")),
    h("progress", { key: Boolean(job.of), "aria-label": label, ...(job.of ? { max: job.of, value: job.done } : {}) }),
    button(say("cancel"), job.cancel, { class: "link cancel" }),
  );

export const refusal = (job) => job?.refusal && h("p", { class: "refusal", role: "alert" }, job.refusal);
