#include "ui/qt/settings/settings_dialog.h"

#include "core/text/messages/common.h"
#include "core/text/messages/desktop.h"
#include "ui/qt/board/view/illustration_view.h"
#include "ui/qt/common/translation.h"
#include "ui/qt/common/widgets.h"
#include "ui/qt/settings/form_view.h"
#include "ui/qt/settings/preferences.h"
#include "ui/qt/sound/sound_player.h"
#include "ui/qt/theme/theme.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QTabWidget>

namespace snake::qt {
namespace {

screens::Looks themeLooks()
{
    screens::Looks looks{msg::desktop::kTheme, &Settings::theme, {{"", msg::kLikeTheSystem}}};
    for (const Theme& theme : themes()) {
        looks.options.push_back({theme.id, theme.name});
    }
    return looks;
}

/// It follows the theme as it is picked.
QWidget* makePreview()
{
    return new IllustrationView(Illustration(
        {.rows = {".........", ".......*.", "..>......"}, .moves = "URRR", .length = 7}));
}

} // namespace

SettingsDialog::SettingsDialog(screens::Navigator& navigator, Preferences& preferences,
                               QWidget* parent)
    : QDialog(parent)
    , m_preferences(preferences)
    , m_forms(navigator, {themeLooks()},
              [this] {
                  m_preferences.preview(m_forms.settings());
                  present();
              })
    , m_tabs(new QTabWidget)
    , m_keysAdvice(makeParagraph())
{
    bindText(this, &QWidget::setWindowTitle, msg::kSettings);
    nameAccessibly(m_tabs, msg::kSettings);
    m_keysAdvice->setMinimumHeight(2 * m_keysAdvice->fontMetrics().lineSpacing() + 6);
    for (const Tab tab : screens::SettingsForms::kTabs) {
        addTab(tab);
    }
    auto* column = new QVBoxLayout(this);
    column->addWidget(m_tabs);
    column->addWidget(makeButtons());
    keepTranslated(this, [this] { showAdvice({}); });
    resize(560, std::min(520, parent->window()->height() - 40));
}

void SettingsDialog::present()
{
    for (const auto& [tab, view] : m_views) {
        view->present(m_forms.form(tab));
    }
    showAdvice({});
}

void SettingsDialog::done(int result)
{
    if (result == Accepted) {
        m_preferences.save(m_forms.appliedTo(m_preferences.current()));
    } else {
        m_preferences.reload();
    }
    QDialog::done(result);
}

void SettingsDialog::addTab(Tab tab)
{
    auto* view = m_views[tab] = new FormView;
    view->present(m_forms.form(tab));
    connect(view, &FormView::adviceChanged, this, &SettingsDialog::showAdvice);
    connect(view, &FormView::sliderSet, this, [] { SoundPlayer::instance().play(Sound::Eat); });

    auto* scrolled = new QVBoxLayout;
    scrolled->addWidget(view);
    auto* sheet = new QWidget;
    auto* column = new QVBoxLayout(sheet);
    column->setContentsMargins(14, 14, 8, 14);
    if (tab == Tab::Keys) {
        column->addWidget(m_keysAdvice);
    } else if (tab == Tab::General) {
        column->addWidget(makePreview(), 0, Qt::AlignHCenter);
    }
    column->addWidget(makeScrolling(scrolled), 1);
    const int index = m_tabs->addTab(sheet, {});
    keepTranslated(this, [=, this] {
        m_tabs->setTabText(index, translated(screens::SettingsForms::titleOf(tab)));
    });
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
    connect(restore, &QPushButton::clicked, this, [this] {
        m_forms.restoreDefaults(
            screens::SettingsForms::kTabs.at(static_cast<std::size_t>(m_tabs->currentIndex())));
    });
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    return buttons;
}

void SettingsDialog::showAdvice(const Text& advice)
{
    const std::optional<Text> warning = advice.empty() ? m_forms.keysWarning() : advice;
    setRole(m_keysAdvice, warning ? Role::Warning : Role::Muted);
    m_keysAdvice->setText(translated(warning.value_or(message(
        "Click a key, then press the new one. On your own, you can steer with set 1 or set 2."))));
}

} // namespace snake::qt
