#pragma once

#include "ui/qt/common/translation.h"

#include <QLabel>
#include <QPushButton>

class QFormLayout;
class QLayout;

// The small widgets that every page is made of. All follow the language, and show text as it is,
// never as markup.

namespace snake::qt {

enum class TextRole : std::uint8_t { Body, Paragraph, Strong, Heading, Title };

/// `base` in the size and weight of `role`.
[[nodiscard]] QFont fontFor(TextRole role, QFont base);

/// For words that its owner sets. A Paragraph wraps.
[[nodiscard]] QLabel* makeLabel(TextRole role = TextRole::Body);
[[nodiscard]] QLabel* makeLabel(const Text& text, TextRole role = TextRole::Body);

/// A button that Enter presses while it has the focus.
[[nodiscard]] QPushButton* makeButton(const Text& text);

/// The same, marked out as the thing to do next.
[[nodiscard]] QPushButton* makeMainButton(const Text& text);

/// Names `widget` for screen readers.
void nameAccessibly(QWidget* widget, const Text& name);

/// Adds a labelled row, and gives `field` the same name.
void addField(QFormLayout* form, const Text& label, QWidget* field);

/// Deletes every widget in `layout`, once the current event is over.
void clearLayout(QLayout* layout);

/// For a tooltip, which Qt would otherwise search for markup.
[[nodiscard]] QString plainToolTip(const QString& text);

} // namespace snake::qt
