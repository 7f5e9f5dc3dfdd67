#pragma once

#include <QIcon>
#include <QImage>

namespace snake::qt {

/// The application's icon, painted `side` pixels square. resources/icons holds copies of it.
[[nodiscard]] QImage appIconImage(int side);

/// For QApplication::setWindowIcon().
[[nodiscard]] QIcon appIcon();

} // namespace snake::qt
