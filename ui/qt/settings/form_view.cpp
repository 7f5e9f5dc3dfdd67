#include "ui/qt/settings/form_view.h"

#include "core/input/keymap.h"
#include "core/text/messages/desktop.h"
#include "ui/qt/common/choice_box.h"
#include "ui/qt/common/translation.h"
#include "ui/qt/common/widgets.h"
#include "ui/qt/input/key_button.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QEvent>
#include <QFormLayout>
#include <QLineEdit>
#include <QSlider>
#include <QSpinBox>

namespace snake::qt {
namespace {

/// Shows zero as an empty field. A special value's text would have to be deleted before typing.
class OptionalNumberBox : public QSpinBox {
public:
    /// From the usual number, where that is what the empty field shows.
    void stepBy(int steps) override
    {
        QSpinBox::stepBy(steps + (value() == 0 ? lineEdit()->placeholderText().toInt() : 0));
    }

protected:
    [[nodiscard]] StepEnabled stepEnabled() const override
    {
        return StepUpEnabled | StepDownEnabled;
    }

    [[nodiscard]] QString textFromValue(int value) const override
    {
        return value == 0 ? QString() : QSpinBox::textFromValue(value);
    }

    [[nodiscard]] int valueFromText(const QString& text) const override
    {
        return text.isEmpty() ? 0 : QSpinBox::valueFromText(text);
    }

    QValidator::State validate(QString& text, int& position) const override
    {
        return text.isEmpty() ? QValidator::Acceptable : QSpinBox::validate(text, position);
    }
};

class LineValidator : public QValidator {
public:
    LineValidator(const screens::Line& line, QObject* parent)
        : QValidator(parent)
        , m_accepts(line.accepts)
    {
    }

    State validate(QString& text, int& /*position*/) const override
    {
        return m_accepts(text.toStdString()) ? Acceptable : Invalid;
    }

private:
    std::function<bool(const std::string&)> m_accepts;
};

// A value that is there already is left alone, so as not to disturb typing.

void showValue(QWidget* control, const screens::Toggle& toggle)
{
    control->setProperty("checked", toggle.value);
}

void showValue(QWidget* control, const screens::Number& number)
{
    if (auto* edit = control->findChild<QLineEdit*>()) {
        edit->setPlaceholderText(translated(number.placeholder));
    }
    if (control->property("value") != number.value) {
        control->setProperty("value", number.value);
    }
}

void showValue(QWidget* control, const screens::Choice& choice)
{
    auto* box = static_cast<ChoiceBox*>(control);
    box->setEntries(choice.options);
    box->setCurrentIndex(static_cast<int>(choice.current));
}

void showValue(QWidget* control, const screens::Line& line)
{
    auto* edit = static_cast<QLineEdit*>(control);
    if (const QString text = QString::fromStdString(line.value);
        edit->text() != text && edit->text().trimmed() != text) {
        edit->setText(text);
        edit->setCursorPosition(0);
    }
}

void showValue(QWidget* control, const screens::Keys& keys)
{
    for (std::size_t slot = 0; KeyButton* button : control->findChildren<KeyButton*>()) {
        button->showKey(slot < keys.keys.size() ? std::optional(keys.keys[slot]) : std::nullopt);
        ++slot;
    }
}

} // namespace

FormView::FormView(Look look) : m_look(look), m_layout(new QFormLayout(this))
{
    m_layout->setContentsMargins({});
    if (look == Look::Roomy) {
        m_layout->setHorizontalSpacing(16);
        m_layout->setVerticalSpacing(8);
    }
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

void FormView::present(screens::Form form)
{
    m_form = std::move(form);
    while (m_rows.size() < m_form.size()) {
        const screens::Field& field = m_form[m_rows.size()];
        QLabel* heading = field.heading.empty() ? nullptr : addHeading(field.heading);
        m_rows.push_back(addRow(field));
        m_rows.back().heading = heading;
    }
    showValues();
}

void FormView::focusFirstField()
{
    m_rows.front().control->setFocus(Qt::TabFocusReason);
}

bool FormView::eventFilter(QObject* watched, QEvent* event)
{
    if (event->type() == QEvent::Wheel && watched != window()->focusWidget()) {
        event->ignore();
        return true;
    }
    return false;
}

QLabel* FormView::addHeading(const Text& heading)
{
    QLabel* label = makeLabel(heading, Role::Accent);
    label->setContentsMargins(0, 6, 0, 0);
    m_layout->addRow(label);
    return label;
}

FormView::Row FormView::addRow(const screens::Field& field)
{
    QWidget* control =
        std::visit([this](const auto& described) { return makeControl(described); }, field.control);
    auto* box = qobject_cast<QCheckBox*>(control);
    if (box != nullptr) {
        bindText(box, &QCheckBox::setText, field.label);
    } else if (m_look == Look::Compact) {
        control->setFocusPolicy(Qt::StrongFocus);
        control->setMinimumWidth(70);
        control->installEventFilter(this);
    }

    if (field.width == screens::Field::Width::Half) {
        if (m_halves == nullptr) {
            m_halves = new QGridLayout;
            m_layout->addRow(m_halves);
        }
        m_halves->addWidget(control, m_halves->count() / 2, m_halves->count() % 2);
        return {control};
    }
    m_halves = nullptr;
    if (field.width == screens::Field::Width::Whole) {
        nameAccessibly(control, field.label);
        m_layout->addRow(control);
    } else if (box != nullptr) {
        m_layout->addRow(nullptr, box);
    } else {
        addField(m_layout, field.label, control);
    }
    const Row row{control, makeParagraph(Role::Muted)};
    m_layout->addRow(row.help);
    return row;
}

QWidget* FormView::makeControl(const screens::Toggle& /*toggle*/)
{
    auto* box = new QCheckBox;
    connect(box, &QCheckBox::clicked, this, setter<screens::Toggle, bool>());
    return box;
}

QWidget* FormView::makeControl(const screens::Number& number)
{
    if (number.style == screens::Number::Style::Slider) {
        auto* slider = new QSlider(Qt::Horizontal);
        slider->setRange(number.limits.min, number.limits.max);
        slider->setSingleStep(number.step());
        slider->setTracking(false);
        connect(slider, &QSlider::valueChanged, this, setter<screens::Number, int>());
        connect(slider, &QSlider::valueChanged, this, &FormView::sliderSet);
        return slider;
    }
    QSpinBox* box = number.placeholder.empty() ? new QSpinBox : new OptionalNumberBox;
    if (m_look == Look::Compact) {
        box->setCorrectionMode(QAbstractSpinBox::CorrectToNearestValue);
    }
    box->setRange(number.limits.min, number.limits.max);
    connect(box, &QSpinBox::valueChanged, this, setter<screens::Number, int>());
    return box;
}

QWidget* FormView::makeControl(const screens::Choice& /*choice*/)
{
    auto* box = new ChoiceBox;
    connect(box, &QComboBox::activated, this,
            [set = setter<screens::Choice, std::size_t>()](int index) {
                set(static_cast<std::size_t>(index));
            });
    return box;
}

QWidget* FormView::makeControl(const screens::Line& line)
{
    auto* edit = new QLineEdit;
    edit->setMaxLength(static_cast<int>(line.maxCharacters));
    if (line.accepts) {
        edit->setValidator(new LineValidator(line, edit));
    }
    bindText(edit, &QLineEdit::setPlaceholderText, line.placeholder);
    connect(edit, &QLineEdit::textChanged, this,
            [set = setter<screens::Line, const std::string&>()](const QString& text) {
                set(text.toStdString());
            });
    return edit;
}

QWidget* FormView::makeControl(const screens::Keys& /*keys*/)
{
    namespace words = msg::desktop;
    auto* pair = new QWidget;
    auto* row = new QHBoxLayout(pair);
    row->setContentsMargins({});
    for (std::size_t slot = 0; slot < Keymap::kKeysPerBinding; ++slot) {
        auto* button = new KeyButton;
        nameAccessibly(button, words::kKeySlot(m_form[m_rows.size()].label, slot + 1));
        connect(button, &KeyButton::keyChosen, this,
                [slot, set = setter<screens::Keys, std::size_t, std::optional<Key>>()](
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
        const screens::Field& field = m_form[index];
        const Row& row = m_rows[index];
        const QSignalBlocker quiet(row.control);
        std::visit([&](const auto& control) { showValue(row.control, control); }, field.control);
        row.control->setEnabled(field.isEnabled);
        if (row.help == nullptr) {
            row.control->setToolTip(plainToolTip(translated(field.help)));
            row.control->setVisible(field.isShown);
            continue;
        }
        if (QWidget* label = m_layout->labelForField(row.control)) {
            label->setEnabled(field.isEnabled);
        }
        row.help->setText(translated(field.help));
        m_layout->setRowVisible(row.control, field.isShown);
        m_layout->setRowVisible(row.help, field.isShown && !field.help.empty());
    }
    showHeadings();
}

void FormView::showHeadings()
{
    bool groupHasField = false;
    for (std::size_t index = m_rows.size(); index-- > 0;) {
        groupHasField = groupHasField || m_form[index].isShown;
        if (QLabel* heading = m_rows[index].heading) {
            m_layout->setRowVisible(heading, std::exchange(groupHasField, false));
        }
    }
}

} // namespace snake::qt
