#include "ui/qt/settings/choice_form.h"

#include "core/session/keymap.h"
#include "core/text/messages/common.h"
#include "core/text/messages/desktop.h"
#include "core/text/messages/desktop_settings.h"
#include "core/text/names.h"
#include "ui/qt/common/choice_box.h"
#include "ui/qt/common/widgets.h"

#include "core/text/messages/widgets.h"
#include <QCheckBox>
#include <QFormLayout>
#include <QSpinBox>

namespace snake::qt {
namespace {

namespace words = msg::desktop;

constexpr Size kFirstField{20, 15};

/// Nothing where `value` is the mode's own, so that it goes on following the mode.
template <typename Value>
std::optional<Value> unlessUsual(Value value, Value usual)
{
    return value == usual ? std::nullopt : std::optional(value);
}

void showValue(QSpinBox* box, int value)
{
    if (box->value() != value) {
        const QSignalBlocker quiet(box);
        box->setValue(value);
    }
}

} // namespace

ChoiceForm::ChoiceForm(const MapLibrary& maps) : m_form(new QFormLayout(this))
{
    for (const MapEntry& entry : maps.list()) {
        if (entry.map) {
            m_library.push_back(
                {entry.id,
                 msg::kPair(entry.name(),
                            msg::kDimensions(entry.map->size().width, entry.map->size().height)),
                 static_cast<int>(startsOf(entry.map->tiles).size())});
        }
    }
    m_form->setContentsMargins({});
    m_form->setHorizontalSpacing(16);
    m_form->setVerticalSpacing(8);
    m_form->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    addModeRows();
    addMapRows();
    addVersusRows();
    addRuleRows();
    keepTranslated(this, [this] { showChoice(); });
}

void ChoiceForm::setChoice(GameChoice choice)
{
    m_choice = std::move(choice);
    showChoice();
}

void ChoiceForm::addModeRows()
{
    std::vector<Text> names;
    names.reserve(kModes.size());
    for (const ModePreset& preset : kModes) {
        names.push_back(nameOf(preset.mode));
    }
    m_mode = new ChoiceBox(names);
    addField(m_form, msg::kMode, m_mode);
    connect(m_mode, &QComboBox::activated, this, [this](int index) {
        m_choice = inMode(m_choice, static_cast<Mode>(index));
        noteEdit();
    });

    m_sentence = makeParagraph(Role::Muted);
    m_sentence->setAlignment(Qt::AlignTop);
    m_sentence->setMinimumHeight(2 * m_sentence->fontMetrics().lineSpacing() + 6);
    m_form->addRow(m_sentence);
}

void ChoiceForm::addMapRows()
{
    m_map = new ChoiceBox;
    addField(m_form, msg::kMap, m_map);
    connect(m_map, &QComboBox::activated, this, [this](int index) {
        if (std::cmp_less(index, m_offeredMaps.size())) {
            m_choice.map = m_offeredMaps[static_cast<std::size_t>(index)];
            m_choice.field.reset();
            noteEdit();
        } else {
            useFieldSize();
        }
    });

    m_width = makeSpinBox(kFieldSide, &ChoiceForm::useFieldSize);
    m_height = makeSpinBox(kFieldSide, &ChoiceForm::useFieldSize);
    showValue(m_width, kFirstField.width);
    showValue(m_height, kFirstField.height);
    addField(m_form, msg::kWidth, m_width);
    addField(m_form, msg::kHeight, m_height);
}

void ChoiceForm::addVersusRows()
{
    m_players = makeSpinBox({1, kMaxPlayers}, &ChoiceForm::useSnakes);
    m_bots = makeSpinBox({0, kMaxSnakes - 1}, &ChoiceForm::useSnakes);
    m_strength = new ChoiceBox(
        {nameOf(kBotStrengths[0]), nameOf(kBotStrengths[1]), nameOf(kBotStrengths[2])});
    addField(m_form, msg::kPlayers, m_players);
    addField(m_form, msg::kBots, m_bots);
    addField(m_form, msg::kBotStrength, m_strength);
    connect(m_strength, &QComboBox::activated, this, [this](int index) {
        m_choice.botStrength = kBotStrengths[static_cast<std::size_t>(index)];
        noteEdit();
    });
}

void ChoiceForm::addRuleRows()
{
    m_foods = makeSpinBox(kFoodCount, &ChoiceForm::useFoods);
    addField(m_form, msg::kFoods, m_foods);

    std::vector<Text> gears;
    for (int number = kGearNumber.min; number <= kGearNumber.max; ++number) {
        gears.push_back(words::kGearChoice(number, Gear(number).interval().count()));
    }
    m_gear = new ChoiceBox(gears);
    addField(m_form, msg::kStartingGear, m_gear);
    connect(m_gear, &QComboBox::activated, this, [this](int index) {
        m_choice.gear =
            unlessUsual(Gear(kGearNumber.min + index), presetOf(m_choice.mode).rules.gear);
        noteEdit();
    });

    m_wrap = new QCheckBox;
    bindText(m_wrap, &QCheckBox::setText, msg::kWrapEdges);
    m_form->addRow(nullptr, m_wrap);
    connect(m_wrap, &QCheckBox::clicked, this, [this](bool wraps) {
        m_choice.wrap = wraps;
        noteEdit();
    });
}

QSpinBox* ChoiceForm::makeSpinBox(Limits limits, void (ChoiceForm::*use)())
{
    auto* box = new QSpinBox(this);
    box->setRange(limits.min, limits.max);
    connect(box, &QSpinBox::valueChanged, this, use);
    return box;
}

void ChoiceForm::useFieldSize()
{
    m_choice.map.clear();
    m_choice.field = Size{m_width->value(), m_height->value()};
    noteEdit();
}

void ChoiceForm::useFoods()
{
    m_choice.foods = unlessUsual(m_foods->value(), presetOf(m_choice.mode).rules.foods);
    noteEdit();
}

void ChoiceForm::useSnakes()
{
    seat(m_choice, m_players->value(), m_bots->value());
    noteEdit();
}

void ChoiceForm::noteEdit()
{
    showChoice();
    emit changed();
}

void ChoiceForm::showChoice()
{
    const Rules& usual = presetOf(m_choice.mode).rules;
    const bool versus = m_choice.mode == Mode::Versus;
    const bool free = takesAnyMap(m_choice.mode);

    m_mode->setCurrentIndex(std::to_underlying(m_choice.mode));
    m_sentence->setText(
        translated(m_choice.autopilot ? words::kAutopilotHint : descriptionOf(m_choice.mode)));
    showMaps();
    if (m_choice.field) {
        showValue(m_width, m_choice.field->width);
        showValue(m_height, m_choice.field->height);
    }
    showValue(m_players, m_choice.players);
    showValue(m_bots, botsIn(m_choice));
    m_strength->setCurrentIndex(static_cast<int>(
        std::ranges::find(kBotStrengths, m_choice.botStrength) - kBotStrengths.begin()));
    m_strength->setEnabled(botsIn(m_choice) > 0);
    showValue(m_foods, m_choice.foods.value_or(usual.foods));
    m_gear->setCurrentIndex(m_choice.gear.value_or(usual.gear).number() - kGearNumber.min);
    m_wrap->setChecked(m_choice.wrap);

    m_form->setRowVisible(m_mode, !m_choice.autopilot);
    m_form->setRowVisible(m_map, free);
    m_form->setRowVisible(m_width, free && m_choice.field);
    m_form->setRowVisible(m_height, free && m_choice.field);
    m_form->setRowVisible(m_players, versus);
    m_form->setRowVisible(m_bots, versus);
    m_form->setRowVisible(m_strength, versus);
    m_form->setRowVisible(m_foods, free);
    m_form->setRowVisible(m_gear, free && hasStartingGear(m_choice.mode) && !m_choice.autopilot);
    m_form->setRowVisible(m_wrap, free);
}

void ChoiceForm::showMaps()
{
    const bool versus = m_choice.mode == Mode::Versus;
    const std::string usual(versus ? kDefaultArenaId : kDefaultMapId);
    const std::string& chosen = m_choice.map.empty() ? usual : m_choice.map;

    std::vector<Text> names;
    m_offeredMaps.clear();
    for (const ListedMap& map : m_library) {
        if (!versus || map.starts > 1) {
            m_offeredMaps.push_back(map.id);
            names.push_back(map.name);
        }
    }
    // A file from elsewhere, or a map that has gone.
    const auto index = std::ranges::find(m_offeredMaps, chosen) - m_offeredMaps.begin();
    if (index == std::ssize(m_offeredMaps)) {
        m_offeredMaps.push_back(chosen);
        names.emplace_back(chosen);
    }
    if (!versus) {
        names.emplace_back(words::kEmptyField);
    }
    m_map->setEntries(std::move(names));
    m_map->setCurrentIndex(m_choice.field ? m_map->count() - 1 : static_cast<int>(index));
}

} // namespace snake::qt
