#pragma once

#include "core/model/map.h"
#include "core/text/text.h"

#include <QDialog>

class QFormLayout;
class QLabel;
class QSpinBox;

namespace snake::qt {

/// A form, perhaps a picture of a map beside it, and two buttons: `action` and Cancel.
class FormDialog : public QDialog {
    Q_OBJECT

public:
    FormDialog(const Text& title, const Text& action, QWidget* parent);

    [[nodiscard]] QFormLayout* form() const { return m_form; }
    void setAcceptable(bool acceptable);

protected:
    /// Adds a row for one side of a map.
    QSpinBox* addSide(const Text& label, int cells);
    void showPreview(const Tiles& tiles);

private:
    QFormLayout* m_form;
    QLabel* m_preview;
    QPushButton* m_accept;
};

} // namespace snake::qt
