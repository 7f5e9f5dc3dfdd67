#pragma once

class QWidget;

namespace snake::qt {

/// Keeps from `surface` the click that brings its window back, which then only gives the focus.
/// It is for a board, where a click anywhere does something.
void ignoreActivatingClick(QWidget* surface);

} // namespace snake::qt
