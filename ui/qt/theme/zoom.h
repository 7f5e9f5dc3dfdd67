#pragma once

#include <functional>

class QWidget;

namespace snake::qt {

/// Makes all that is in `content` grow with `window`, in steps of a quarter. Fonts, and the margins
/// and gaps of layouts, follow by themselves; any other length goes through zoomed(). Dialogs and
/// menus keep the system's size.
void zoomWithWindow(QWidget* content, QWidget* window);

/// 1 in a small window, and for a widget that is not in one yet.
[[nodiscard]] double zoomOf(const QWidget* widget);
[[nodiscard]] int zoomed(const QWidget* widget, int pixels);

/// Calls `resize` now, and whenever the zoom of `widget` changes.
void keepZoomed(QWidget* widget, const std::function<void()>& resize);

/// Sets a widget's text to `factor` times the usual size. A button's padding grows with it.
void scaleFont(QWidget* widget, double factor);

} // namespace snake::qt
