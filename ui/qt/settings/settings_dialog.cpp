#include "ui/qt/settings/settings_dialog.h"

#include "core/text/messages/common.h"
#include "core/text/messages/desktop_settings.h"
#include "ui/qt/common/widgets.h"
#include "ui/qt/settings/choice_form.h"
#include "ui/qt/settings/general_form.h"
#include "ui/qt/settings/keys_form.h"
#include "ui/qt/settings/preferences.h"
#include "ui/qt/sound/sound_player.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QTabWidget>

namespace snake::qt {
namespace {

namespace words = msg::desktop;

void addTab(QTabWidget* tabs, const Text& title, QWidget* form)
{
    form->setContentsMargins(14, 14, 14, 14);
    const int index = tabs->addTab(form, {});
    keepTranslated(tabs, [=] { tabs->setTabText(index, translated(title)); });
}

} // namespace

SettingsDialog::SettingsDialog(Preferences& preferences, QWidget* parent)
    : QDialog(parent)
    , m_preferences(preferences)
    , m_general(new GeneralForm)
    , m_game(new ChoiceForm(preferences.profile().maps()))
    , m_keys(new KeysForm)
{
    bindText(this, &QWidget::setWindowTitle, msg::kSettings);
    auto* column = new QVBoxLayout(this);
    column->addWidget(makeTabs());
    column->addWidget(makeButtons());
    load(preferences.current());
    resize(560, 520);

    connect(m_general, &GeneralForm::changed, this, [this] { m_preferences.preview(edited()); });
    connect(m_general, &GeneralForm::volumeChosen, this, [this] {
        m_preferences.preview(edited());
        SoundPlayer::instance().play(Sound::Eat);
    });
}

void SettingsDialog::done(int result)
{
    if (result == Accepted) {
        m_preferences.save(edited());
    } else {
        m_preferences.reload();
    }
    QDialog::done(result);
}

QWidget* SettingsDialog::makeTabs()
{
    auto* tabs = new QTabWidget;
    nameAccessibly(tabs, msg::kSettings);
    addTab(tabs, words::kGeneralTab, m_general);
    addTab(tabs, words::kGameTab, m_game);
    addTab(tabs, msg::kKeys, m_keys);
    return tabs;
}

QWidget* SettingsDialog::makeButtons()
{
    QPushButton* restore = makeButton(msg::kRestoreDefaults);
    QPushButton* ok = makeButton(msg::kOk);
    auto* buttons = new QDialogButtonBox(this);
    buttons->addButton(restore, QDialogButtonBox::ResetRole);
    buttons->addButton(makeButton(msg::kCancel), QDialogButtonBox::RejectRole);
    buttons->addButton(ok, QDialogButtonBox::AcceptRole);
    ok->setDefault(true);
    connect(restore, &QPushButton::clicked, this, &SettingsDialog::restoreDefaults);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    return buttons;
}

Settings SettingsDialog::edited() const
{
    Settings settings = m_preferences.current();
    m_general->store(settings);
    settings.choice = m_game->choice();
    settings.keymap = m_keys->keymap();
    return settings;
}

void SettingsDialog::load(const Settings& settings)
{
    m_general->load(settings);
    m_game->setChoice(settings.choice);
    m_keys->setKeymap(settings.keymap);
}

void SettingsDialog::restoreDefaults()
{
    Settings settings = edited();
    settings.restoreDefaults();
    load(settings);
    m_preferences.preview(settings);
}

} // namespace snake::qt
