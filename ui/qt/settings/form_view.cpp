#include "ui/qt/settings/form_view.h"

#include "core/session/keymap.h"
#include "core/text/messages/desktop.h"
#include "ui/qt/common/choice_box.h"
#include "ui/qt/common/translation.h"
#include "ui/qt/common/widgets.h"
#include "ui/qt/input/key_button.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QSlider>
#include <QSpinBox>

namespace snake::qt {
namespace {

// A value that is there already is left alone, so as not to disturb typing.

void showValue(QWidget* control, const flow::Toggle& toggle)
{
    control->setProperty("checked", toggle.value);
}

void showValue(QWidget* control, const flow::Number& number)
{
    if (control->property("value") != number.value) {
        control->setProperty("value", number.value);
    }
}

void showValue(QWidget* control, const flow::Choice& choice)
{
    auto* box = static_cast<ChoiceBox*>(control);
    box->setEntries(choice.options);
    box->setCurrentIndex(static_cast<int>(choice.current));
}

void showValue(QWidget* control, const flow::Line& line)
{
    if (const QString text = QString::fromStdString(line.value);
        control->property("text") != text) {
        control->setProperty("text", text);
    }
}

void showValue(QWidget* control, const flow::Keys& keys)
{
    for (std::size_t slot = 0; KeyButton* button : control->findChildren<KeyButton*>()) {
        button->showKey(slot < keys.keys.size() ? std::optional(keys.keys[slot]) : std::nullopt);
        ++slot;
    }
}

} // namespace

FormView::FormView() : m_layout(new QFormLayout(this))
{
    m_layout->setContentsMargins({});
    m_layout->setHorizontalSpacing(16);
    m_layout->setVerticalSpacing(8);
    m_layout->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    keepTranslated(this, [this] { showValues(); });
}

template <typename Control, typename... Values>
auto FormView::setter()
{
    return [this, index = m_rows.size()](Values... values) {
        const auto set = std::get<Control>(m_form[index].control).set;
        set(values...);
    };
}

void FormView::present(flow::Form form)
{
    m_form = std::move(form);
    while (m_rows.size() < m_form.size()) {
        const flow::Field& field = m_form[m_rows.size()];
        Row row{
            std::visit([this](const auto& control) { return makeControl(control); }, field.control),
            makeParagraph(Role::Muted)};
        if (auto* box = qobject_cast<QCheckBox*>(row.control)) {
            bindText(box, &QCheckBox::setText, field.label);
            m_layout->addRow(nullptr, box);
        } else {
            addField(m_layout, field.label, row.control);
        }
        m_layout->addRow(row.help);
        m_rows.push_back(row);
    }
    showValues();
}

QWidget* FormView::makeControl(const flow::Toggle& /*toggle*/)
{
    auto* box = new QCheckBox;
    connect(box, &QCheckBox::clicked, this, setter<flow::Toggle, bool>());
    return box;
}

QWidget* FormView::makeControl(const flow::Number& number)
{
    if (number.style == flow::Number::Style::Slider) {
        auto* slider = new QSlider(Qt::Horizontal);
        slider->setRange(number.limits.min, number.limits.max);
        slider->setSingleStep(number.step());
        slider->setTracking(false);
        connect(slider, &QSlider::valueChanged, this, setter<flow::Number, int>());
        connect(slider, &QSlider::valueChanged, this, &FormView::sliderSet);
        return slider;
    }
    auto* box = new QSpinBox;
    box->setRange(number.limits.min, number.limits.max);
    connect(box, &QSpinBox::valueChanged, this, setter<flow::Number, int>());
    return box;
}

QWidget* FormView::makeControl(const flow::Choice& /*choice*/)
{
    auto* box = new ChoiceBox;
    connect(box, &QComboBox::activated, this,
            [set = setter<flow::Choice, std::size_t>()](int index) {
                set(static_cast<std::size_t>(index));
            });
    return box;
}

QWidget* FormView::makeControl(const flow::Line& line)
{
    auto* edit = new QLineEdit;
    edit->setMaxLength(static_cast<int>(line.maxCharacters));
    bindText(edit, &QLineEdit::setPlaceholderText, line.placeholder);
    connect(edit, &QLineEdit::textChanged, this,
            [set = setter<flow::Line, const std::string&>()](const QString& text) {
                set(text.toStdString());
            });
    return edit;
}

QWidget* FormView::makeControl(const flow::Keys& /*keys*/)
{
    namespace words = msg::desktop;
    auto* pair = new QWidget;
    auto* row = new QHBoxLayout(pair);
    row->setContentsMargins({});
    for (std::size_t slot = 0; slot < Keymap::kKeysPerBinding; ++slot) {
        auto* button = new KeyButton;
        nameAccessibly(button, words::kKeySlot(m_form[m_rows.size()].label, slot + 1));
        connect(button, &KeyButton::keyChosen, this,
                [slot, set = setter<flow::Keys, std::size_t, std::optional<Key>>()](
                    std::optional<Key> key) { set(slot, key); });
        connect(button, &KeyButton::keyRefused, this,
                [this] { emit adviceChanged(message("That key cannot be used. Press another.")); });
        connect(button, &KeyButton::toggled, this, [this](bool listens) {
            emit adviceChanged(
                listens ? message("Press Esc to keep the old key, or Delete to clear it.")
                        : Text());
        });
        row->addWidget(button);
    }
    return pair;
}

void FormView::showValues()
{
    for (std::size_t index = 0; index < m_rows.size(); ++index) {
        const flow::Field& field = m_form[index];
        const Row& row = m_rows[index];
        const QSignalBlocker quiet(row.control);
        std::visit([&](const auto& control) { showValue(row.control, control); }, field.control);
        row.help->setText(translated(field.help));
        m_layout->setRowVisible(row.control, field.isShown);
        m_layout->setRowVisible(row.help, field.isShown && !field.help.empty());
    }
}

} // namespace snake::qt
