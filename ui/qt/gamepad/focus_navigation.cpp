#include "ui/qt/gamepad/focus_navigation.h"

#include <QAbstractButton>
#include <QAbstractItemView>
#include <QAbstractSpinBox>
#include <QApplication>
#include <QComboBox>
#include <QDialog>
#include <QKeyEvent>
#include <QPointer>
#include <QScrollArea>
#include <QScrollBar>

#include <array>

namespace snake::qt {
namespace {

bool isOnward(GamepadButton button)
{
    using enum GamepadButton;
    return button == Right || button == Down || button == RightShoulder;
}

Qt::Key arrowFor(GamepadButton direction)
{
    constexpr std::array kArrows{Qt::Key_Up, Qt::Key_Right, Qt::Key_Down, Qt::Key_Left};
    return kArrows.at(std::to_underlying(direction));
}

void sendKey(QWidget& widget, Qt::Key key)
{
    const QPointer<QWidget> target(&widget);
    for (const QEvent::Type type : {QEvent::KeyPress, QEvent::KeyRelease}) {
        if (QKeyEvent event(type, key, Qt::NoModifier); target) {
            QCoreApplication::sendEvent(target, &event);
        }
    }
}

/// Not by sending Tab, which some controls keep for themselves.
void moveFocus(QWidget& from, GamepadButton button)
{
    const auto step =
        isOnward(button) ? &QWidget::nextInFocusChain : &QWidget::previousInFocusChain;
    for (QWidget* next = (from.*step)(); next != &from; next = (next->*step)()) {
        if ((next->focusPolicy() & Qt::TabFocus) != 0 && next->focusProxy() == nullptr
            && next->isVisible() && next->isEnabled() && next->window() == from.window()) {
            next->setFocus(Qt::TabFocusReason);
            for (QScrollArea* area : from.window()->findChildren<QScrollArea*>()) {
                area->ensureWidgetVisible(next);
            }
            return;
        }
    }
}

/// Whether the control had a use for the direction. If not, the focus moves on.
bool adjust(QWidget& control, GamepadButton direction)
{
    const bool isSideways = direction == GamepadButton::Left || direction == GamepadButton::Right;
    const bool onward = isOnward(direction);
    if (auto* view = qobject_cast<QAbstractItemView*>(&control)) {
        const int row = view->currentIndex().row();
        sendKey(control, arrowFor(direction));
        return view->currentIndex().row() != row || !view->hasFocus();
    }
    if (auto* area = qobject_cast<QAbstractScrollArea*>(&control); area != nullptr && !isSideways) {
        constexpr int kLines = 3;
        QScrollBar* bar = area->verticalScrollBar();
        const int before = bar->value();
        bar->setValue(before + (onward ? kLines : -kLines) * bar->singleStep());
        return bar->value() != before;
    }
    if (qobject_cast<QAbstractButton*>(&control) != nullptr) {
        // A page lays its buttons out in two dimensions, and knows which lies where.
        if (qobject_cast<QDialog*>(control.window()) == nullptr) {
            sendKey(control, arrowFor(direction));
            return true;
        }
        return false;
    }
    if (!isSideways) {
        return false;
    }
    if (qobject_cast<QComboBox*>(&control) != nullptr) {
        sendKey(control, onward ? Qt::Key_Down : Qt::Key_Up);
    } else if (qobject_cast<QAbstractSpinBox*>(&control) != nullptr) {
        sendKey(control, onward ? Qt::Key_Up : Qt::Key_Down);
    } else {
        sendKey(control, arrowFor(direction));
    }
    return true;
}

void activate(QWidget& control)
{
    if (auto* button = qobject_cast<QAbstractButton*>(&control)) {
        button->click();
    } else if (auto* box = qobject_cast<QComboBox*>(&control)) {
        box->showPopup();
    } else {
        sendKey(control, Qt::Key_Return);
    }
}

} // namespace

void sendArrowKey(QWidget& widget, GamepadButton direction)
{
    sendKey(widget, arrowFor(direction));
}

void navigate(QWidget& focus, GamepadPress press)
{
    using enum GamepadButton;
    const bool isInPopup = QApplication::activePopupWidget() != nullptr;
    focus.window()->setAttribute(Qt::WA_KeyboardFocusChange); // Shows the focus ring.
    if (isDirection(press.button)) {
        if (isInPopup) {
            sendKey(focus, arrowFor(press.button));
        } else if (!adjust(focus, press.button)) {
            moveFocus(focus, press.button);
        }
    } else if (!press.isFresh()) {
        return;
    } else if (press.button == A || press.button == Start) {
        activate(focus);
    } else if (press.button == X && focus.contextMenuPolicy() == Qt::CustomContextMenu) {
        emit focus.customContextMenuRequested(focus.rect().center());
    } else if (press.button == B && isInPopup) {
        QApplication::activePopupWidget()->close();
    } else if (press.button == B) {
        sendKey(focus, Qt::Key_Escape);
    } else if ((press.button == LeftShoulder || press.button == RightShoulder) && !isInPopup) {
        moveFocus(focus, press.button);
    }
}

} // namespace snake::qt
