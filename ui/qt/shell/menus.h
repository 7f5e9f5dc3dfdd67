#pragma once

class QMainWindow;

namespace snake::qt {

class Navigator;
class Preferences;

/// Fills the menu bar of `window`. The shortcuts work in full screen too, where the bar is hidden.
void addMenus(QMainWindow& window, Navigator& navigator, Preferences& preferences);

} // namespace snake::qt
