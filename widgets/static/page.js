// Whether the whole page is the book's, as it is in either edition. In JupyterLab it isn't.
export const isInBook = () => document.documentElement.classList.contains("book");
