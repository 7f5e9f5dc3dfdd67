#pragma once

#include "core/flow/descriptions.h"

#include <QBoxLayout>
#include <QWidget>

#include <vector>

namespace snake::qt {

/// Draws any list of flow::Button, in a row or a column. It hides while the list is empty.
class ButtonBox : public QWidget {
public:
    explicit ButtonBox(QBoxLayout::Direction direction = QBoxLayout::LeftToRight,
                       Qt::FocusPolicy focusPolicy = Qt::StrongFocus);

    /// A button keeps its widget, and so the focus, for as long as it keeps its place.
    void present(std::vector<flow::Button> buttons);

private:
    void retranslate();

    std::vector<flow::Button> m_buttons;
};

} // namespace snake::qt
