#pragma once

class QMainWindow;

namespace snake::qt {

class DesktopFrontEnd;
class Preferences;

/// Fills the menu bar of `window`. The shortcuts work in full screen too, where the bar is hidden.
void addMenus(QMainWindow& window, DesktopFrontEnd& frontEnd, Preferences& preferences);

} // namespace snake::qt
