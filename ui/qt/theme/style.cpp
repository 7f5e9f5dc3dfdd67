#include "ui/qt/theme/style.h"

#include "ui/qt/theme/appearance.h"
#include "ui/qt/theme/colours.h"
#include "ui/qt/theme/control_art.h"
#include "ui/qt/theme/icons.h"

#include <QPainter>
#include <QPushButton>
#include <QStyleOption>

namespace snake::qt {
namespace {

constexpr double kCardRadius = 14;
constexpr int kFieldPadding = 5;

Role buttonRole(const QStyleOption* option, const QWidget* widget)
{
    const auto* button = qstyleoption_cast<const QStyleOptionButton*>(option);
    if (const Role role = roleOf(widget); role != Role::Plain || button == nullptr) {
        return role;
    }
    if (button->features.testFlag(QStyleOptionButton::DefaultButton)) {
        return Role::PrimaryButton;
    }
    return button->features.testFlag(QStyleOptionButton::Flat) ? Role::QuietButton : Role::Plain;
}

bool hasFrame(const QStyleOption* option)
{
    const auto* frame = qstyleoption_cast<const QStyleOptionFrame*>(option);
    return frame != nullptr && frame->lineWidth > 0;
}

int controlHeight(const QStyleOption* option)
{
    return option->fontMetrics.height() * 2;
}

} // namespace

Style::Style() : QProxyStyle("Fusion") {}

QIcon Style::standardIcon(StandardPixmap icon, const QStyleOption* option,
                          const QWidget* widget) const
{
    switch (icon) {
    // Every menu bar asks for this one, and Qt's own would load the image plugins at each start.
    case SP_ToolBarHorizontalExtensionButton: return themedIcon("icons/step-on");
    case SP_MessageBoxInformation:
    case SP_MessageBoxQuestion: return themedIcon("icons/snake");
    case SP_MessageBoxWarning: return themedIcon("icons/warning");
    default: return QProxyStyle::standardIcon(icon, option, widget);
    }
}

void Style::drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                          const QWidget* widget) const
{
    const WindowColours& ui = currentTheme().ui;
    switch (element) {
    case PE_PanelButtonCommand: art::button(painter, *option, buttonRole(option, widget)); break;
    case PE_PanelButtonTool: art::toolButton(painter, *option); break;
    case PE_IndicatorCheckBox:
    case PE_IndicatorItemViewItemCheck: art::checkBox(painter, *option); break;
    case PE_IndicatorRadioButton: art::radioButton(painter, *option); break;
    case PE_PanelLineEdit:
        if (hasFrame(option)) {
            art::field(painter, *option);
        } else {
            QProxyStyle::drawPrimitive(element, option, painter, widget);
        }
        break;
    case PE_FrameFocusRect:
        // Push buttons draw their own.
        if (option->state.testFlag(State_KeyboardFocusChange)
            && qobject_cast<const QPushButton*>(widget) == nullptr) {
            art::focusRing(painter, option->rect);
        }
        break;
    case PE_PanelMenu: art::box(painter, option->rect, 0, ui.card, ui.border); break;
    case PE_Frame: art::box(painter, option->rect, 0, Qt::transparent, ui.border); break;
    case PE_FrameGroupBox: art::box(painter, option->rect, 10, Qt::transparent, ui.border); break;
    case PE_FrameTabWidget:
        art::rule(painter, {option->rect.topLeft(), option->rect.topRight()});
        break;
    case PE_FrameTabBarBase: art::rule(painter, option->rect); break;
    case PE_FrameMenu:
    case PE_FrameStatusBarItem: break;
    default: QProxyStyle::drawPrimitive(element, option, painter, widget);
    }
}

void Style::drawControl(ControlElement element, const QStyleOption* option, QPainter* painter,
                        const QWidget* widget) const
{
    const WindowColours& ui = currentTheme().ui;
    const auto* button = qstyleoption_cast<const QStyleOptionButton*>(option);
    const auto* bar = qstyleoption_cast<const QStyleOptionProgressBar*>(option);
    const auto* item = qstyleoption_cast<const QStyleOptionMenuItem*>(option);
    if (element == CE_PushButtonLabel && button != nullptr) {
        QStyleOptionButton label = *button;
        label.palette.setColor(QPalette::ButtonText,
                               art::buttonText(*option, buttonRole(option, widget)));
        QProxyStyle::drawControl(element, &label, painter, widget);
    } else if (element == CE_ProgressBar && bar != nullptr && bar->maximum > bar->minimum) {
        art::progress(painter, *bar);
        if (bar->textVisible) {
            drawItemText(painter, bar->rect, Qt::AlignCenter, bar->palette, true, bar->text,
                         QPalette::Text);
        }
    } else if (element == CE_MenuBarItem && item != nullptr) {
        painter->fillRect(option->rect, ui.window);
        if (option->state.testFlag(State_Selected)) {
            art::box(painter, option->rect.adjusted(0, 1, 0, -1), 6, ui.control);
        }
        drawItemText(painter, item->rect, Qt::AlignCenter | Qt::TextShowMnemonic, item->palette,
                     item->state.testFlag(State_Enabled), item->text, QPalette::WindowText);
    } else if (element == CE_MenuBarEmptyArea || element == CE_ToolBar || element == CE_Splitter) {
        painter->fillRect(option->rect, ui.window);
    } else if (element == CE_HeaderSection || element == CE_HeaderEmptyArea) {
        painter->fillRect(option->rect, ui.card);
        art::rule(painter, option->rect);
    } else if (element == CE_TabBarTabShape) {
        art::tab(painter, *option);
    } else if (element != CE_ShapedFrame || !drawFrame(*option, painter, widget)) {
        QProxyStyle::drawControl(element, option, painter, widget);
    }
}

bool Style::drawFrame(const QStyleOption& option, QPainter* painter, const QWidget* widget) const
{
    const WindowColours& ui = currentTheme().ui;
    const Role role = roleOf(widget);
    if (role == Role::Card) {
        art::box(painter, widget->rect(), kCardRadius * zoomOf(widget), ui.card,
                 withOpacity(ui.border, 0.6));
    } else if (role == Role::KeyCap) {
        art::box(painter, widget->rect(), 5, ui.border);
        art::box(painter, widget->rect().adjusted(1, 1, -1, -2), 4, ui.control);
    } else if (const auto* frame = qstyleoption_cast<const QStyleOptionFrame*>(&option);
               frame != nullptr && frame->frameShape == QFrame::HLine) {
        art::rule(painter, option.rect);
    } else {
        return false;
    }
    return true;
}

void Style::drawComplexControl(ComplexControl control, const QStyleOptionComplex* option,
                               QPainter* painter, const QWidget* widget) const
{
    const auto part = [&](SubControl sub) { return subControlRect(control, option, sub, widget); };
    if (control == CC_ComboBox) {
        art::field(painter, *option);
        art::chevron(painter, part(SC_ComboBoxArrow), Qt::DownArrow,
                     option->state.testFlag(State_Enabled));
    } else if (control == CC_SpinBox) {
        drawSpinBox(*option, painter, widget);
    } else if (control == CC_Slider && option->state.testFlag(State_Horizontal)) {
        art::slider(painter, *option, part(SC_SliderHandle));
    } else if (control == CC_ScrollBar) {
        art::scrollBar(painter, *option, part(SC_ScrollBarSlider));
    } else {
        QProxyStyle::drawComplexControl(control, option, painter, widget);
    }
}

void Style::drawSpinBox(const QStyleOptionComplex& option, QPainter* painter,
                        const QWidget* widget) const
{
    art::field(painter, option);
    const auto* spin = qstyleoption_cast<const QStyleOptionSpinBox*>(&option);
    if (spin != nullptr && spin->buttonSymbols != QAbstractSpinBox::NoButtons) {
        art::chevron(painter,
                     subControlRect(CC_SpinBox, spin, SC_SpinBoxUp, widget).translated(-1, 1),
                     Qt::UpArrow, spin->stepEnabled.testFlag(QAbstractSpinBox::StepUpEnabled));
        art::chevron(painter,
                     subControlRect(CC_SpinBox, spin, SC_SpinBoxDown, widget).translated(-1, -1),
                     Qt::DownArrow, spin->stepEnabled.testFlag(QAbstractSpinBox::StepDownEnabled));
    }
}

QSize Style::sizeFromContents(ContentsType type, const QStyleOption* option, const QSize& contents,
                              const QWidget* widget) const
{
    const QSize size = QProxyStyle::sizeFromContents(type, option, contents, widget);
    switch (type) {
    case CT_PushButton:
        return size.expandedTo(
            contents + QSize(option->fontMetrics.height() * 7 / 4, option->fontMetrics.height()));
    case CT_LineEdit:
    case CT_ComboBox:
    case CT_SpinBox:
        return {size.width() + 2 * kFieldPadding, std::max(size.height(), controlHeight(option))};
    case CT_TabBarTab: return size + QSize(8, 8);
    case CT_ToolButton:
    case CT_MenuItem: return size + QSize(4, 4);
    case CT_ItemViewItem:
    case CT_HeaderSection: return size + QSize(0, 6);
    default: return size;
    }
}

QRect Style::subElementRect(SubElement element, const QStyleOption* option,
                            const QWidget* widget) const
{
    const QRect area = QProxyStyle::subElementRect(element, option, widget);
    return element == SE_LineEditContents && hasFrame(option)
               ? area.adjusted(kFieldPadding, 0, -kFieldPadding, 0)
               : area;
}

QRect Style::subControlRect(ComplexControl control, const QStyleOptionComplex* option,
                            SubControl part, const QWidget* widget) const
{
    const QRect area = QProxyStyle::subControlRect(control, option, part, widget);
    const bool isText = (control == CC_ComboBox && part == SC_ComboBoxEditField)
                        || (control == CC_SpinBox && part == SC_SpinBoxEditField);
    return isText ? area.adjusted(kFieldPadding, 0, 0, 0) : area;
}

int Style::pixelMetric(PixelMetric metric, const QStyleOption* option, const QWidget* widget) const
{
    switch (metric) {
    case PM_ScrollBarExtent: return zoomed(widget, 12);
    case PM_IndicatorWidth:
    case PM_IndicatorHeight:
    case PM_ExclusiveIndicatorWidth:
    case PM_ExclusiveIndicatorHeight:
    case PM_SliderThickness:
    case PM_SliderLength: return zoomed(widget, 18);
    case PM_CheckBoxLabelSpacing:
    case PM_RadioButtonLabelSpacing: return zoomed(widget, 8);
    case PM_MenuVMargin: return 4;
    default: return QProxyStyle::pixelMetric(metric, option, widget);
    }
}

int Style::styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                     QStyleHintReturn* answer) const
{
    switch (hint) {
    case SH_DialogButtonBox_ButtonsHaveIcons:
    case SH_EtchDisabledText:
    case SH_ComboBox_Popup: return 0;
    case SH_Slider_AbsoluteSetButtons: return Qt::LeftButton;
    case SH_Table_GridLineColor:
        return static_cast<int>(mixed(currentTheme().ui.card, currentTheme().ui.border, 0.5).rgb());
    default: return QProxyStyle::styleHint(hint, option, widget, answer);
    }
}

} // namespace snake::qt
