#pragma once

#include "core/text/text.h"

#include <QAbstractButton>
#include <QDialog>

#include <filesystem>

// Each of these throws if what it needs is not on the screen, which fails the test.

namespace snake::test {

/// The dialog that is open over `parent`, or null.
[[nodiscard]] QDialog* dialogOver(const QWidget& parent);

/// All that the visible labels of `parent` say.
[[nodiscard]] QString wordsIn(const QWidget& parent);

/// By its accessible name, as a screen reader would find it.
[[nodiscard]] QWidget& controlIn(const QWidget& parent, const Text& name);
[[nodiscard]] QAbstractButton& buttonIn(const QWidget& parent, const Text& label);
void click(const QWidget& parent, const Text& label);

/// Presses a button of the open dialog, and returns what the dialog said.
QString answer(QWidget& parent, const Text& label);

/// Replaces the text of a field of the open dialog.
void fillIn(const QWidget& parent, const Text& field, const QString& text);

/// Answers the open file dialog.
void chooseFile(QWidget& parent, const std::filesystem::path& file);

void activate(QWidget& widget);

/// Activates `window` and presses keys such as `Ctrl+S, Return` there.
void pressIn(QWidget& window, const char* keys);

/// The controls of `window` that have no accessible name, or whose text is cut off.
[[nodiscard]] QStringList flawsIn(const QWidget& window);

} // namespace snake::test
