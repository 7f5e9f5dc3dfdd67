#pragma once

#include "core/text/text.h"

#include <QDialog>

class QHBoxLayout;

namespace snake::qt {

/// A form and two buttons: `action` and Cancel.
class FormDialog : public QDialog {
public:
    FormDialog(const Text& title, const Text& action, QWidget* parent);

    /// Where the form goes, and anything beside it.
    [[nodiscard]] QHBoxLayout* body() const { return m_body; }
    void setAcceptable(bool acceptable);

private:
    QHBoxLayout* m_body;
    QPushButton* m_accept;
};

} // namespace snake::qt
