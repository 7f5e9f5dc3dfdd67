#include "ui/qt/editor/level_form.h"

#include "core/formats/map_writer.h"
#include "core/model/mode.h"
#include "core/session/game_choice.h"
#include "core/text/messages/common.h"
#include "core/text/messages/editor.h"
#include "core/text/messages/twists.h"
#include "core/text/names.h"
#include "core/text/numbers.h"
#include "core/text/twist_names.h"
#include "ui/qt/common/choice_box.h"
#include "ui/qt/common/translation.h"
#include "ui/qt/common/widgets.h"

#include <QCheckBox>
#include <QFormLayout>
#include <QGridLayout>
#include <QLineEdit>
#include <QSpinBox>

#include <ranges>

namespace snake::qt {

namespace {

using editor::Series;

constexpr int kMostFoods = kMapSide.max * kMapSide.max;
constexpr int kMostMoves = 99'999'999;
constexpr Message kNoNumber = message("None");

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

/// Zero is "none". A file needs both numbers, so either stands in for the other.
std::optional<StarMoves> starsFor(int three, int two)
{
    if (three == 0 && two == 0) {
        return std::nullopt;
    }
    return StarMoves{three == 0 ? two : three, two == 0 ? three : two};
}

} // namespace

LevelForm::LevelForm(EditorDocument& document)
    : InfoForm(document)
    , m_goal(addCount(message("Foods to eat"), &MapInfo::goal, kMostFoods, kNoNumber, Series::Goal))
{
    addStars();
    addSeed();

    addHeading(message("Rules"));
    const Rules& usual = presetOf(Mode::Campaign).rules;
    addGear();
    addCount(msg::kLength, &MapInfo::length, kStartLength.max, Text(usual.length), Series::Length);
    addCount(message("Foods at once"), &MapInfo::foods, kFoodCount.max, Text(usual.foods),
             Series::Foods);
    addTimeLimit();

    addHeading(message("Snakes"));
    addRivals();
    addPlayerStart();

    addHeading(msg::kTwists);
    addTwists();
    addHints();
}

void LevelForm::editGoal()
{
    m_goal->setFocus(Qt::TabFocusReason);
}

void LevelForm::addHeading(const Text& title)
{
    QLabel* heading = makeLabel(title, Role::Accent);
    heading->setContentsMargins(0, 6, 0, 0);
    rows()->addRow(heading);
}

QSpinBox* LevelForm::addCount(const Text& label, std::optional<int> MapInfo::* member, int most,
                              const Text& placeholder, Series series)
{
    QSpinBox* field = addNumber(label, most, placeholder);
    const auto set = bind(member, series, [field](std::optional<int> count) {
        showNumber(field, count.value_or(0));
    });
    connect(field, &QSpinBox::valueChanged, this,
            [set](int count) { set(count > 0 ? std::optional(count) : std::nullopt); });
    return field;
}

void LevelForm::addStars()
{
    QSpinBox* three = addNumber(message("Moves, 3 stars"), kMostMoves, kNoNumber);
    QSpinBox* two = addNumber(message("Moves, 2 stars"), kMostMoves, kNoNumber);
    const auto set =
        bind(&MapInfo::stars, Series::Stars, [=](const std::optional<StarMoves>& stars) {
            showNumber(three, stars.value_or(StarMoves()).threeStars);
            showNumber(two, stars.value_or(StarMoves()).twoStars);
        });
    for (const QSpinBox* field : {three, two}) {
        connect(field, &QSpinBox::valueChanged, this,
                [=] { set(starsFor(three->value(), two->value())); });
    }
}

void LevelForm::addSeed()
{
    auto* field = new QLineEdit;
    addRow(msg::editor::kSeed, field);
    field->setValidator(new SeedValidator(field));
    bindText(field, &QLineEdit::setPlaceholderText, message("Random"));
    const auto set = bind(&MapInfo::seed, Series::Seed, [field](std::optional<Seed> seed) {
        field->setText(seed ? QString::number(std::to_underlying(*seed)) : QString());
        field->setCursorPosition(0);
    });
    connect(field, &QLineEdit::textEdited, this, [set](const QString& text) { set(seedIn(text)); });
}

void LevelForm::addTimeLimit()
{
    using std::chrono::seconds;
    QSpinBox* field = addNumber(message("Seconds allowed"), kLevelSeconds.max, message("No limit"));
    const auto set = bind(&MapInfo::timeLimit, Series::TimeLimit, [field](const auto& limit) {
        showNumber(field, limit ? std::chrono::ceil<seconds>(*limit).count() : 0);
    });
    connect(field, &QSpinBox::valueChanged, this,
            [set](int count) { set(count > 0 ? std::optional(seconds(count)) : std::nullopt); });
}

void LevelForm::addGear()
{
    std::vector<Text> gears{message("a level's speed", "Any")};
    for (int number = kGearNumber.min; number <= kGearNumber.max; ++number) {
        gears.push_back(message("Gear %1")(number));
    }
    auto* field = new ChoiceBox(std::move(gears));
    addRow(msg::kStartingGear, field);
    const auto set = bind(&MapInfo::gear, Series::None, [field](std::optional<Gear> gear) {
        field->setCurrentIndex(gear ? gear->number() : 0);
    });
    connect(field, &QComboBox::activated, this,
            [set](int index) { set(index > 0 ? std::optional(Gear(index)) : std::nullopt); });
}

void LevelForm::addRivals()
{
    QSpinBox* count = addNumber(message("Rivals"), kMaxSnakes - 1, kNoNumber);
    connect(
        count, &QSpinBox::valueChanged, this,
        bind(&MapInfo::rivals, Series::Rivals, [count](int rivals) { showNumber(count, rivals); }));

    std::vector<Text> names(kBotStrengths.size());
    std::ranges::transform(kBotStrengths, names.begin(),
                           [](Driver driver) { return nameOf(driver); });
    auto* strength = new ChoiceBox(std::move(names));
    addRow(message("Their strength"), strength);
    const auto set =
        bind(&MapInfo::rivalStrength, Series::None, [strength](std::optional<Driver> driver) {
            strength->setCurrentIndex(static_cast<int>(
                std::ranges::find(kBotStrengths, driver.value_or(kBotStrengths.front()))
                - kBotStrengths.begin()));
        });
    // The weakest is what a file means by saying nothing, so it is not written.
    connect(strength, &QComboBox::activated, this, [set](int index) {
        set(index > 0 ? std::optional(kBotStrengths.at(static_cast<std::size_t>(index)))
                      : std::nullopt);
    });
}

void LevelForm::addPlayerStart()
{
    auto* field = new ChoiceBox;
    addRow(message("Player's start"), field);
    const auto listStarts = [this, field] {
        std::vector<Text> places;
        for (const Start start : startsOf(document().map().tiles) | std::views::take(kMaxSnakes)) {
            places.push_back(message("a start's cell", "At %1, %2")(start.cell.x, start.cell.y));
        }
        field->setEnabled(places.size() > 1);
        field->setEntries(std::move(places));
        field->setCurrentIndex(document().map().info.playerStart - 1);
    };
    listStarts();
    connect(&document(), &EditorDocument::checked, this, listStarts);
    const auto set = bind(&MapInfo::playerStart, Series::None,
                          [field](int number) { field->setCurrentIndex(number - 1); });
    connect(field, &QComboBox::activated, this, [set](int index) { set(index + 1); });
}

void LevelForm::addTwists()
{
    auto* grid = new QGridLayout;
    rows()->addRow(grid);
    std::vector<std::pair<Twist, QCheckBox*>> boxes;
    for (const Twist twist : kEnumerators<Twist>) {
        auto* box = new QCheckBox;
        bindText<QCheckBox>(box, &QCheckBox::setText, nameOf(twist));
        keepTranslated(box,
                       [=] { box->setToolTip(plainToolTip(translated(descriptionOf(twist)))); });
        grid->addWidget(box, std::to_underlying(twist) / 2, std::to_underlying(twist) % 2);
        boxes.emplace_back(twist, box);
    }
    const auto set = bind(&MapInfo::twists, Series::None, [boxes](Twists twists) {
        for (const auto& [twist, box] : boxes) {
            box->setChecked(twists.has(twist));
        }
    });
    for (const auto& [twist, box] : boxes) {
        connect(box, &QCheckBox::clicked, this, [this, set, twist](bool isOn) {
            const Twists twists = document().map().info.twists;
            set(isOn ? twists.with(twist) : twists.without(twist));
        });
    }
}

void LevelForm::addHints()
{
    // Under their heading, and as wide as the form, since they are sentences.
    constexpr Message kHint = message("of a level", "Hint");
    addHeading(kHint);
    const auto add = [this](const Text& name, const Text& placeholder, QLineEdit* field) {
        nameAccessibly(field, name);
        bindText(field, &QLineEdit::setPlaceholderText, placeholder);
        rows()->addRow(field);
    };
    add(kHint, message("Shown before the level starts"), makeText(&MapInfo::hint, Series::Hint));
    constexpr Message kChineseHint = message("The hint in Chinese");
    add(kChineseHint, kChineseHint,
        makeText(&MapInfo::hintTranslations, "zh", Series::ChineseHint));
}

} // namespace snake::qt
