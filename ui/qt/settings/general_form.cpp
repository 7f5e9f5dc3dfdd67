#include "ui/qt/settings/general_form.h"

#include "core/storage/player_name.h"
#include "core/text/messages/common.h"
#include "core/text/messages/desktop.h"
#include "core/text/messages/desktop_settings.h"
#include "ui/qt/common/choice_box.h"
#include "ui/qt/common/widgets.h"
#include "ui/qt/theme/theme.h"

#include <QCheckBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QSlider>

namespace snake::qt {
namespace {

namespace words = msg::desktop;

// In both lists the system's choice comes first.

std::vector<Text> languageNames()
{
    std::vector<Text> names{words::kLikeTheSystem};
    for (const Language language : kLanguages) {
        names.emplace_back(nativeNameOf(language));
    }
    return names;
}

std::vector<Text> themeNames()
{
    std::vector<Text> names{words::kLikeTheSystem};
    for (const Theme& theme : themes()) {
        names.push_back(theme.name);
    }
    return names;
}

} // namespace

GeneralForm::GeneralForm()
    : m_name(new QLineEdit)
    , m_language(new ChoiceBox(languageNames()))
    , m_theme(new ChoiceBox(themeNames()))
    , m_volume(new QSlider(Qt::Horizontal))
    , m_muted(new QCheckBox)
    , m_reduceMotion(new QCheckBox)
{
    m_name->setMaxLength(static_cast<int>(kMaxPlayerName));
    bindText(m_name, &QLineEdit::setPlaceholderText, nameOfPlayer({}));
    m_volume->setRange(kVolume.min, kVolume.max);
    m_volume->setSingleStep(5);
    bindText(m_muted, &QCheckBox::setText, words::kMuteSound);
    bindText(m_reduceMotion, &QCheckBox::setText, words::kReduceMotion);

    auto* form = new QFormLayout(this);
    form->setContentsMargins({});
    form->setHorizontalSpacing(16);
    form->setVerticalSpacing(12);
    addField(form, msg::kPlayerName, m_name);
    addField(form, msg::kLanguage, m_language);
    addField(form, words::kTheme, m_theme);
    form->addRow(nullptr, m_reduceMotion);
    addField(form, words::kVolumeLabel, m_volume);
    form->addRow(nullptr, m_muted);

    connect(m_language, &QComboBox::activated, this, &GeneralForm::changed);
    connect(m_theme, &QComboBox::activated, this, &GeneralForm::changed);
    connect(m_muted, &QCheckBox::clicked, this, &GeneralForm::changed);
    connect(m_reduceMotion, &QCheckBox::clicked, this, &GeneralForm::changed);
    m_volume->setTracking(false);
    connect(m_volume, &QSlider::valueChanged, this, &GeneralForm::volumeChosen);
}

void GeneralForm::load(const Settings& settings)
{
    const QSignalBlocker quiet(this);
    const Theme* theme = themeWithId(settings.theme);
    m_name->setText(QString::fromStdString(settings.playerName));
    m_language->setCurrentIndex(settings.language ? 1 + std::to_underlying(*settings.language) : 0);
    m_theme->setCurrentIndex(theme != nullptr ? 1 + static_cast<int>(theme - themes().data()) : 0);
    m_volume->setValue(settings.volume);
    m_muted->setChecked(settings.muted);
    m_reduceMotion->setChecked(settings.reduceMotion);
}

void GeneralForm::store(Settings& settings) const
{
    const auto language = static_cast<std::size_t>(m_language->currentIndex());
    const auto theme = static_cast<std::size_t>(m_theme->currentIndex());
    settings.playerName = tidyPlayerName(m_name->text().toStdString());
    settings.language = language > 0 ? std::optional(kLanguages[language - 1]) : std::nullopt;
    settings.theme = theme > 0 ? themes()[theme - 1].id : std::string();
    settings.volume = m_volume->value();
    settings.muted = m_muted->isChecked();
    settings.reduceMotion = m_reduceMotion->isChecked();
}

} // namespace snake::qt
