#include "ui/qt/editor/info_panel.h"

#include "core/text/messages/common.h"
#include "core/text/messages/editor.h"
#include "core/text/messages/maps.h"
#include "core/text/numbers.h"
#include "core/text/unicode.h"
#include "ui/qt/common/widgets.h"
#include "ui/qt/editor/editor_document.h"

#include <QFormLayout>
#include <QKeyEvent>
#include <QLineEdit>
#include <QSpinBox>
#include <QTabBar>

namespace snake::qt {
namespace {

namespace words = msg::editor;
using editor::Series;

constexpr int kMostFoods = kMapSide.max * kMapSide.max;
constexpr int kMostMoves = 99'999'999;

std::optional<Seed> seedIn(const QString& text)
{
    const auto number = parseNumber<std::uint64_t>(text.toStdString());
    return number ? std::optional(Seed{*number}) : std::nullopt;
}

class SeedValidator : public QValidator {
public:
    using QValidator::QValidator;

    State validate(QString& text, int& /*position*/) const override
    {
        return text.isEmpty() || seedIn(text) ? Acceptable : Invalid;
    }
};

/// Shows zero as an empty field. A special value's text would have to be deleted before typing.
class OptionalNumberBox : public QSpinBox {
public:
    OptionalNumberBox() { bindText(lineEdit(), &QLineEdit::setPlaceholderText, message("None")); }

protected:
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

/// Zero is "none". A file needs both numbers, so either stands in for the other.
std::optional<StarMoves> starsFor(int three, int two)
{
    if (three == 0 && two == 0) {
        return std::nullopt;
    }
    return StarMoves{three == 0 ? two : three, two == 0 ? three : two};
}

std::string lineIn(const QLineEdit* field)
{
    return safeLine(field->text().trimmed().toStdString());
}

} // namespace

InfoPanel::InfoPanel(EditorDocument& document, QWidget* parent)
    : QTabWidget(parent)
    , m_document(document)
{
    nameAccessibly(tabBar(), message("Details"));
    QFormLayout* about = addPage(msg::kMap);
    m_name = addText(about, words::kMapName, Series::Name);
    m_chineseName = addText(about, message("In Chinese"), Series::ChineseName);
    m_author = addText(about, message("Author"), Series::Author);
    bindText(m_name, &QLineEdit::setPlaceholderText, msg::maps::kUntitled);
    bindText(m_chineseName, &QLineEdit::setPlaceholderText, words::kOptional);
    bindText(m_author, &QLineEdit::setPlaceholderText, words::kOptional);
    about->setRowWrapPolicy(QFormLayout::WrapAllRows);

    QFormLayout* level = addPage(message("Level"));
    m_goal = addNumber(level, message("Foods to eat"), kMostFoods, Series::Goal);
    m_threeStars = addNumber(level, message("Moves, 3 stars"), kMostMoves, Series::Stars);
    m_twoStars = addNumber(level, message("Moves, 2 stars"), kMostMoves, Series::Stars);
    m_rivals = addNumber(level, message("Rivals"), kMaxSnakes - 1, Series::Rivals);
    m_seed = addText(level, words::kSeed, Series::Seed);
    m_seed->setValidator(new SeedValidator(m_seed));
    bindText(m_seed, &QLineEdit::setPlaceholderText, message("Random"));

    connect(&document, &EditorDocument::changed, this, [this] {
        if (m_shown != m_document.map().info) {
            showInfo();
        }
    });
    showInfo();
}

void InfoPanel::editName()
{
    setCurrentWidget(m_name->parentWidget());
    m_name->setFocus(Qt::ShortcutFocusReason);
}

void InfoPanel::editGoal()
{
    setCurrentWidget(m_goal->parentWidget());
    m_goal->setFocus(Qt::TabFocusReason);
}

void InfoPanel::keyPressEvent(QKeyEvent* event)
{
    if (isEnter(*event) || event->key() == Qt::Key_Escape) {
        emit finished();
    } else {
        QTabWidget::keyPressEvent(event);
    }
}

QFormLayout* InfoPanel::addPage(const Text& title)
{
    auto* page = new QWidget;
    const int index = addTab(page, {});
    keepTranslated(this, [this, index, title] { setTabText(index, translated(title)); });
    auto* form = new QFormLayout(page);
    form->setContentsMargins(0, 8, 0, 4);
    form->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    return form;
}

QLineEdit* InfoPanel::addText(QFormLayout* form, const Text& label, Series series)
{
    auto* field = new QLineEdit;
    addField(form, label, field);
    connect(field, &QLineEdit::textEdited, this, [this, series] { store(series); });
    return field;
}

QSpinBox* InfoPanel::addNumber(QFormLayout* form, const Text& label, int most, Series series)
{
    auto* field = new OptionalNumberBox;
    field->setMaximum(most);
    field->setMinimumWidth(70);
    addField(form, label, field);
    connect(field, &QSpinBox::valueChanged, this, [this, series] { store(series); });
    return field;
}

// One field at a time, so that a value that a field cannot show survives edits to the others.
MapInfo InfoPanel::withField(MapInfo info, Series series) const
{
    switch (series) {
    case Series::None: break;
    case Series::Name: info.name = lineIn(m_name); break;
    case Series::ChineseName: info.chineseName = lineIn(m_chineseName); break;
    case Series::Author: info.author = lineIn(m_author); break;
    case Series::Goal:
        info.goal = m_goal->value() > 0 ? std::optional(m_goal->value()) : std::nullopt;
        break;
    case Series::Seed: info.seed = seedIn(m_seed->text()); break;
    case Series::Stars: info.stars = starsFor(m_threeStars->value(), m_twoStars->value()); break;
    case Series::Rivals: info.rivals = m_rivals->value(); break;
    }
    return info;
}

void InfoPanel::store(Series series)
{
    m_shown = withField(m_shown, series);
    m_document.edit(&editor::MapEditor::setInfo, m_shown, series);
}

void InfoPanel::showInfo()
{
    m_shown = m_document.map().info;
    const auto showText = [](QLineEdit* field, const std::string& text) {
        field->setText(QString::fromStdString(text));
        field->setCursorPosition(0);
    };
    showText(m_name, m_shown.name);
    showText(m_chineseName, m_shown.chineseName);
    showText(m_author, m_shown.author);
    showText(m_seed, m_shown.seed ? std::to_string(std::to_underlying(*m_shown.seed)) : "");

    const auto showNumber = [](QSpinBox* field, std::int64_t number) {
        const QSignalBlocker quiet(field);
        field->setValue(static_cast<int>(std::min<std::int64_t>(number, field->maximum())));
    };
    const StarMoves stars = m_shown.stars.value_or(StarMoves());
    showNumber(m_goal, m_shown.goal.value_or(0));
    showNumber(m_threeStars, stars.threeStars);
    showNumber(m_twoStars, stars.twoStars);
    showNumber(m_rivals, m_shown.rivals);
}

} // namespace snake::qt
