#include "tests/ui/qt/editor/dialog_driver.h"

#include "ui/qt/common/paths.h"
#include "ui/qt/common/translation.h"

#include <QAbstractSpinBox>
#include <QAccessible>
#include <QApplication>
#include <QComboBox>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QTest>

#include <stdexcept>

namespace snake::test {
namespace {

template <typename Widget>
Widget* firstIn(const QWidget& parent, auto matches)
{
    const QList<Widget*> all = parent.findChildren<Widget*>();
    const auto found = std::ranges::find_if(all, matches);
    return found == all.end() ? nullptr : *found;
}

template <typename Widget>
Widget& required(Widget* widget, const std::string& what)
{
    if (widget == nullptr) {
        qWarning("Not on the screen: %s", what.c_str());
        throw std::runtime_error(what);
    }
    return *widget;
}

void returnTo(QWidget& parent)
{
    if (dialogOver(parent) == nullptr && parent.isVisible()) {
        activate(parent);
    }
}

bool isCutOff(const QWidget& widget)
{
    if (const auto* label = qobject_cast<const QLabel*>(&widget)) {
        return label->wordWrap() ? label->heightForWidth(label->width()) > label->height()
                                 : label->sizeHint().width() > label->width();
    }
    return widget.inherits("QPushButton") && widget.sizeHint().width() > widget.width();
}

bool lacksName(QWidget& widget)
{
    const bool isPartOfAnother = qobject_cast<QAbstractSpinBox*>(widget.parent()) != nullptr
                                 || widget.focusProxy() != nullptr;
    const bool isControl =
        (widget.focusPolicy() & Qt::TabFocus) != 0 || widget.inherits("QAbstractButton");
    return isControl && !isPartOfAnother && widget.accessibleName().isEmpty()
           && QAccessible::queryAccessibleInterface(&widget)->text(QAccessible::Name).isEmpty();
}

} // namespace

QDialog* dialogOver(const QWidget& parent)
{
    return firstIn<QDialog>(parent, [](const QDialog* dialog) { return dialog->isVisible(); });
}

QString wordsIn(const QWidget& parent)
{
    QStringList words;
    for (const QLabel* label : parent.findChildren<QLabel*>()) {
        if (label->isVisible()) {
            words += label->text();
        }
    }
    return words.join(u'\n');
}

QWidget& controlIn(const QWidget& parent, const Text& name)
{
    const auto isNamed = [&](const QWidget* widget) {
        return widget->isVisible() && widget->accessibleName() == qt::translated(name);
    };
    return required(firstIn<QWidget>(parent, isNamed), name.in(Language::English));
}

QAbstractButton& buttonIn(const QWidget& parent, const Text& label)
{
    const auto isLabelled = [&](const QAbstractButton* button) {
        return button->isVisible() && button->text().remove(u'&') == qt::translated(label);
    };
    return required(firstIn<QAbstractButton>(parent, isLabelled), label.in(Language::English));
}

void click(const QWidget& parent, const Text& label)
{
    QTest::mouseClick(&buttonIn(parent, label), Qt::LeftButton);
}

QString answer(QWidget& parent, const Text& label)
{
    QDialog& dialog = required(dialogOver(parent), "a dialog");
    activate(dialog); // On Windows it would otherwise take the keyboard after it has closed.
    const QString words = wordsIn(dialog);
    click(dialog, label);
    returnTo(parent);
    return words;
}

void fillIn(const QWidget& parent, const Text& field, const QString& text)
{
    QWidget& control = controlIn(required(dialogOver(parent), "a dialog"), field);
    if (auto* box = qobject_cast<QComboBox*>(&control)) {
        QTest::keyClick(box, Qt::Key_Home);
        for (int index = 0; index < box->findText(text); ++index) {
            QTest::keyClick(box, Qt::Key_Down);
        }
        return;
    }
    QTest::keyClick(&control, Qt::Key_A, Qt::ControlModifier);
    QKeyEvent typing(QEvent::KeyPress, Qt::Key_unknown, Qt::NoModifier, text);
    QCoreApplication::sendEvent(&control, &typing);
}

void chooseFile(QWidget& parent, const std::filesystem::path& file)
{
    QDialog& dialog = required(qobject_cast<QFileDialog*>(dialogOver(parent)), "a file dialog");
    activate(dialog); // A name given without the focus loses to the file selected in the list.
    required(dialog.findChild<QLineEdit*>("fileNameEdit"), "a file name")
        .setText(qt::fromPath(file));
    dialog.accept();
    returnTo(parent);
}

void activate(QWidget& widget)
{
    widget.activateWindow();
    // qWaitForWindowActive() is content when the window's parent or dialog has the keyboard.
    const auto hasKeyboard = [&] { return QApplication::activeWindow() == widget.window(); };
    required(QTest::qWaitFor(hasKeyboard, 30'000) ? &widget : nullptr, "the window");
}

void pressIn(QWidget& window, const char* keys)
{
    activate(window);
    QTest::keySequence(window.windowHandle(), QKeySequence(keys));
}

QStringList flawsIn(const QWidget& window)
{
    QCoreApplication::processEvents();
    // A text that has just come from the background is laid out one parent at a time.
    constexpr int kDeepestNesting = 8;
    for (int depth = 0; depth < kDeepestNesting; ++depth) {
        QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
    }
    QStringList flaws;
    for (QWidget* widget : window.findChildren<QWidget*>()) {
        if (!widget->isVisible() || widget->window() != &window) {
            continue;
        }
        const QString what =
            widget->metaObject()->className() + (" " + widget->property("text").toString());
        if (lacksName(*widget)) {
            flaws += "no name: " + what;
        }
        if (isCutOff(*widget)) {
            flaws += "cut off: " + what;
        }
    }
    return flaws;
}

} // namespace snake::test
