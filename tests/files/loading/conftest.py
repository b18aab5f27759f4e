import pytest
import yaml

from babord.wording import vocabulary


@pytest.fixture(scope="module", params=["CBaseLoader", "BaseLoader"], ids=["libyaml", "python"])
def loader(request):
    """Runs a test of how text is parsed on both of PyYAML's loaders: some installations have only the Python one."""
    if not hasattr(yaml, request.param):
        pytest.skip("PyYAML was installed without libyaml")
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(vocabulary, "StringLoader", getattr(yaml, request.param))
        yield
