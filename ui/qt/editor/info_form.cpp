#include "ui/qt/editor/info_form.h"

#include "core/editor/level_check.h"
#include "core/platform/system.h"
#include "core/text/unicode.h"
#include "ui/qt/common/translation.h"
#include "ui/qt/common/widgets.h"

#include <QEvent>
#include <QFormLayout>
#include <QLineEdit>
#include <QSpinBox>

namespace snake::qt {

namespace {

/// Shows zero as an empty field. A special value's text would have to be deleted before typing.
class OptionalNumberBox : public QSpinBox {
public:
    explicit OptionalNumberBox(const Text& placeholder)
    {
        bindText(lineEdit(), &QLineEdit::setPlaceholderText, placeholder);
    }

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

} // namespace

namespace {

void showText(QLineEdit* field, const std::string& text)
{
    field->setText(QString::fromStdString(text));
    field->setCursorPosition(0);
}

std::string textIn(const QLineEdit* field)
{
    return safeLine(field->text().trimmed().toStdString());
}

} // namespace

InfoForm::InfoForm(EditorDocument& document) : m_document(document), m_rows(new QFormLayout(this))
{
    m_rows->setContentsMargins(0, 8, 0, 4);
    m_rows->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
}

QLineEdit* InfoForm::addText(const Text& label, std::string MapInfo::* member,
                             editor::Series series)
{
    QLineEdit* field = makeText(member, series);
    addField(m_rows, label, field);
    return field;
}

QLineEdit* InfoForm::addText(const Text& label, Translations MapInfo::* member,
                             const std::string& code, editor::Series series)
{
    QLineEdit* field = makeText(member, code, series);
    addField(m_rows, label, field);
    return field;
}

QLineEdit* InfoForm::makeText(std::string MapInfo::* member, editor::Series series)
{
    auto* field = new QLineEdit;
    const auto set =
        bind(member, series, [field](const std::string& text) { showText(field, text); });
    connect(field, &QLineEdit::textEdited, this, [set, field] { set(textIn(field)); });
    return field;
}

QLineEdit* InfoForm::makeText(Translations MapInfo::* member, const std::string& code,
                              editor::Series series)
{
    auto* field = new QLineEdit;
    const auto set = bind(
        member, series, [field, code](const Translations& all) { showText(field, all.in(code)); });
    connect(field, &QLineEdit::textEdited, this, [=, this] {
        Translations all = m_document.map().info.*member;
        all.set(code, textIn(field));
        set(all);
    });
    return field;
}

void InfoForm::addRow(const Text& label, QWidget* field)
{
    field->setFocusPolicy(Qt::StrongFocus);
    field->setMinimumWidth(70);
    field->installEventFilter(this);
    addField(m_rows, label, field);
}

QSpinBox* InfoForm::addNumber(const Text& label, int most, const Text& placeholder)
{
    auto* field = new OptionalNumberBox(placeholder);
    field->setMaximum(most);
    addRow(label, field);
    return field;
}

void InfoForm::showNumber(QSpinBox* field, std::int64_t number)
{
    const QSignalBlocker quiet(field);
    field->setValue(static_cast<int>(std::min<std::int64_t>(number, field->maximum())));
}

bool InfoForm::eventFilter(QObject* watched, QEvent* event)
{
    if (event->type() == QEvent::Wheel && watched != window()->focusWidget()) {
        event->ignore();
        return true;
    }
    return false;
}

void InfoForm::store(MapInfo info, editor::Series series)
{
    const Seed shortSeed{randomNumber() % 100'000};
    m_document.edit(&editor::MapEditor::setInfo,
                    editor::seededForStars(m_document.map().info, std::move(info), shortSeed),
                    series);
}

} // namespace snake::qt
