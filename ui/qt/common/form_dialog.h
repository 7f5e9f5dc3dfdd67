#pragma once

#include "core/text/text.h"

#include <QDialog>

class QFormLayout;
class QHBoxLayout;

namespace snake::qt {

/// A form and two buttons: `action` and Cancel.
class FormDialog : public QDialog {
    Q_OBJECT

public:
    FormDialog(const Text& title, const Text& action, QWidget* parent);

    [[nodiscard]] QFormLayout* form() const { return m_form; }
    void setAcceptable(bool acceptable);

protected:
    void addBesideForm(QWidget* widget);

private:
    QFormLayout* m_form;
    QHBoxLayout* m_row;
    QPushButton* m_accept;
};

} // namespace snake::qt
