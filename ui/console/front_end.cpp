#include "core/platform/files.h"
#include "core/platform/launcher.h"
#include "core/text/messages/common.h"
#include "core/text/messages/console.h"
#include "core/text/messages/desktop.h"
#include "core/text/unicode.h"
#include "ui/console/app.h"
#include "ui/console/screens/dialogs.h"
#include "ui/console/screens/form_screens.h"
#include "ui/console/screens/game_screens.h"
#include "ui/console/screens/guide_screen.h"
#include "ui/console/screens/library_screen.h"
#include "ui/console/screens/menu_screens.h"
#include "ui/console/screens/score_screens.h"

// The part of App that is a screens::FrontEnd.
namespace snake::console {

bool App::offers(screens::Tool tool) const
{
    if (tool == screens::Tool::OtherEdition) {
        return hasDisplay() && commandFor(Edition::Desktop, profile().folder(), language());
    }
    return tool != screens::Tool::MapEditor;
}

void App::open(screens::Tool tool)
{
    switch (tool) {
    case screens::Tool::Settings: openDialog<SettingsScreen>(); break;
    case screens::Tool::Quit: quit(); break;
    case screens::Tool::MapEditor: break;
    case screens::Tool::OtherEdition:
        const Result<Command> command =
            commandFor(Edition::Desktop, profile().folder(), language());
        if (const Result<> started = command ? startDetached(*command) : failure(command.error())) {
            remark(message("The desktop edition is opening."));
        } else {
            warn(started.error());
        }
        break;
    }
}

void App::add(std::shared_ptr<screens::MenuPage> page)
{
    push(std::make_unique<MenuScreen>(*this, page), page.get());
}

void App::add(std::shared_ptr<screens::FormPage> page)
{
    push(std::make_unique<FormPageScreen>(*this, page), page.get());
}

void App::add(std::shared_ptr<screens::ScoresPage> page)
{
    push(std::make_unique<ScoresScreen>(*this, page), page.get());
}

void App::add(std::shared_ptr<screens::ReportPage> page)
{
    push(std::make_unique<ReportScreen>(*this, page), page.get());
}

void App::add(std::shared_ptr<screens::GuidePage> page)
{
    push(std::make_unique<GuideScreen>(*this, page), page.get());
}

void App::add(std::shared_ptr<screens::LibraryPage> page)
{
    push(std::make_unique<LibraryScreen>(*this, page), page.get());
}

void App::add(std::shared_ptr<screens::PlayPage> page)
{
    push(std::make_unique<PlayScreen>(*this, page), page.get());
    adviseOnInputMethod();
}

void App::add(std::shared_ptr<screens::ReplayPage> page)
{
    push(std::make_unique<ReplayScreen>(*this, page), page.get());
}

void App::remove(const screens::Page& page)
{
    const auto entry = std::ranges::find(m_screens, &page, &Entry::page);
    m_closed.push_back(std::move(entry->screen));
    m_screens.erase(entry);
}

/// The top page's screen, and any dialogs over it.
void App::showTop()
{
    const auto page = std::ranges::find(m_screens, &m_navigator.top(), &Entry::page);
    std::for_each(page, m_screens.end(), [](const Entry& entry) { entry.screen->refresh(); });
    top().resume(PauseReason::Dialog);
}

void App::notify(const Text& notice)
{
    if (std::ranges::count(m_notices, notice) == 0) {
        m_notices.push_back(notice);
    }
}

void App::warn(const Text& problem)
{
    openDialog<NoticeScreen>(problem);
}

void App::confirm(const Text& question, const Text& action, const Answer& goAhead)
{
    openDialog<QuestionScreen>(action, question,
                               std::vector<screens::Button>{{message("Yes"), keyFor('Y'), goAhead},
                                                            {message("No"), keyFor('N'), [] {}}});
    adviseOnInputMethod();
}

void App::askToReplace(const Text& question, const Answer& keepBoth, const Answer& replace)
{
    openDialog<QuestionScreen>(msg::kReplace, question,
                               std::vector<screens::Button>{{msg::kKeepBoth, keyFor('K'), keepBoth},
                                                            {msg::kReplace, keyFor('R'), replace}});
    adviseOnInputMethod();
}

void App::askForText(const Text& action, const Text& label, const screens::Line& line)
{
    openDialog<PromptScreen>(action == msg::kOk ? label : action, label,
                             TextField(line.value, line.maxCharacters),
                             [line](const std::string& typed) {
                                 if (!trimmed(typed).empty() || !line.placeholder.empty()) {
                                     line.set(typed);
                                 }
                             });
}

void App::askToOpen(const Text& title, std::optional<screens::FileType> /*type*/,
                    const FileHandler& use)
{
    askForPath(*this, title, message("Type or paste the file's path:"), {}, use);
}

void App::askToSave(const Text& title, screens::FileType /*type*/,
                    const std::filesystem::path& suggestion, const FileHandler& use)
{
    askForPath(*this, title, msg::console::kSaveAs, suggestion,
               [this, title, use](const auto& file) {
                   if (pathExists(file)) {
                       confirm(message("%1 already exists. Replace it?")(textOf(file)), title,
                               std::bind_front(use, file));
                   } else {
                       use(file);
                   }
               });
}

void App::paste(const std::function<void(const std::string&)>& use)
{
    openDialog<PasteScreen>(use);
}

void App::copy(const Text& text)
{
    const Text advice = message("If this text is not on your clipboard yet, select it with the "
                                "mouse and copy it. Then press Enter.");
    m_terminal.copy(text.in(language()), advice.in(shownLanguage()));
}

} // namespace snake::console
