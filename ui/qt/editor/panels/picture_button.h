#pragma once

#include "core/model/map.h"
#include "core/text/text.h"

#include <QToolButton>

namespace snake::qt {

/// Shows a square of tiles as they look on a map. A click does not check it; its owner does.
class PictureButton : public QToolButton {
public:
    /// It grows with the zoom of `zoomed`, since a tool bar has none of its own.
    PictureButton(const Tiles& tiles, const Text& name, QWidget& zoomed);

    void setWorld(std::optional<World> world);

protected:
    void nextCheckState() override {}

private:
    void showPicture();

    Tiles m_tiles;
    std::optional<World> m_world;
};

} // namespace snake::qt
