#pragma once

#include "core/model/map.h"
#include "ui/qt/common/form_dialog.h"

class QLabel;
class QSpinBox;

namespace snake::qt {

/// A form with a picture of the map that it would make.
class MapDialog : public FormDialog {
    Q_OBJECT

protected:
    MapDialog(const Text& title, const Text& action, QWidget* parent);

    /// Adds a row for one side of a map.
    QSpinBox* addSide(const Text& label, int cells);

    void showPreview(const Tiles& tiles);

private:
    QLabel* m_preview;
};

} // namespace snake::qt
