"""The app as one HTML file, which holds the page, Pyodide and this package."""
