#pragma once

#include "core/screens/descriptions.h"
#include "ui/qt/common/translation.h"
#include "ui/qt/theme/roles.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <QScrollArea>
#include <QWidget>

#include <vector>

class QFormLayout;
class QLayout;

// The small widgets that every page is made of. All follow the language, and show text as it is,
// never as markup.

namespace snake::qt {

/// Either of the two.
[[nodiscard]] bool isEnter(const QKeyEvent& event);

/// For words that its owner sets.
[[nodiscard]] QLabel* makeLabel(Role role = Role::Plain);
[[nodiscard]] QLabel* makeLabel(const Text& text, Role role = Role::Plain);

/// A label that wraps.
[[nodiscard]] QLabel* makeParagraph(Role role = Role::Plain);
[[nodiscard]] QLabel* makeParagraph(const Text& text, Role role = Role::Plain);

/// A rounded surface round `content`.
[[nodiscard]] QFrame* makeCard(QLayout* content);

/// Lets `content` scroll up and down where the window is too low for it.
[[nodiscard]] QScrollArea* makeScrolling(QLayout* content);

/// A button that Enter presses while it has the focus.
[[nodiscard]] QPushButton* makeButton(const Text& text, Role role = Role::Plain);

/// The same, large, for the thing to do next.
[[nodiscard]] QPushButton* makeMainButton(const Text& text);

/// Puts `text()` on the clipboard, and says that it has.
[[nodiscard]] QPushButton* makeCopyButton(const Text& caption,
                                          const std::function<QString()>& text);

/// Names `widget` for screen readers.
void nameAccessibly(QWidget* widget, const Text& name);

/// Adds a labelled row, and gives `field` the same name.
void addField(QFormLayout* form, const Text& label, QWidget* field);

/// Deletes every widget in `layout`, once the current event is over.
void clearLayout(QLayout* layout);

/// For a tooltip, which Qt would otherwise search for markup.
[[nodiscard]] QString plainToolTip(const QString& text);

/// Keeps from `surface` the click that brings its window back, which then only gives the focus.
/// It is for a board, where a click anywhere does something.
void ignoreActivatingClick(QWidget* surface);

/// Draws any list of screens::Button, in a row or a column. It hides while the list is empty.
class ButtonBox : public QWidget {
public:
    explicit ButtonBox(QBoxLayout::Direction direction = QBoxLayout::LeftToRight,
                       Qt::FocusPolicy focusPolicy = Qt::StrongFocus);

    /// A button keeps its widget, and so the focus, for as long as it keeps its place.
    void present(std::vector<screens::Button> buttons);

private:
    void retranslate();

    std::vector<screens::Button> m_buttons;
};

} // namespace snake::qt
