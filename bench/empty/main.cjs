// The yardstick: the same runtime and window size, with no menu and one word on the page.
const { app, BrowserWindow, Menu } = require('electron');

Menu.setApplicationMenu(null);
app.whenReady().then(() => new BrowserWindow({ width: 1100, height: 760 }).loadFile('index.html'));
