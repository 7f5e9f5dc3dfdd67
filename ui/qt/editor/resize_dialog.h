#pragma once

#include "core/editor/transform.h"
#include "ui/qt/editor/map_dialog.h"

class QButtonGroup;

namespace snake::qt {

/// Asks for a new size and an anchor, and shows what they would make of the map.
class ResizeDialog : public MapDialog {
    Q_OBJECT

public:
    ResizeDialog(Tiles tiles, QWidget* parent);

    [[nodiscard]] Size mapSize() const;
    [[nodiscard]] editor::Anchor anchor() const;

private:
    [[nodiscard]] QWidget* makeAnchorPad();
    void showChoice();

    Tiles m_tiles;
    QSpinBox* m_width;
    QSpinBox* m_height;
    QButtonGroup* m_anchors;
    QLabel* m_losses;
};

} // namespace snake::qt
