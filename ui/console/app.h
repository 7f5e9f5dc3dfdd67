#pragma once

#include "core/screens/navigator.h"
#include "ui/console/board/look.h"
#include "ui/console/screen.h"
#include "ui/console/terminal/held_keys.h"
#include "ui/console/terminal/paste_detector.h"
#include "ui/console/terminal/terminal.h"

#include <deque>
#include <functional>
#include <memory>
#include <vector>

namespace snake::console {

/// A screen for each of the core's pages and questions, and the loop that feeds the top one from a
/// Terminal. app.cpp has the loop, and front_end.cpp what the pages ask for.
class App final : public screens::FrontEnd, public screens::Dialogs {
public:
    using Now = std::function<Clock::time_point()>;

    /// `language` is from `--lang`. Start the navigator next.
    App(Terminal& terminal, Profile& profile, std::optional<Language> language,
        Now now = Clock::now);
    ~App() override;

    /// Until the player quits or the terminal asks to end. Unfinished games are kept.
    void run();

    /// One round of run(): shows a frame, waits, and acts. Returns whether there is another.
    bool turn();

    /// A screen that is none of the core's pages.
    template <std::derived_from<Screen> Kind, typename... Arguments>
    void openDialog(Arguments&&... arguments)
    {
        push(std::make_unique<Kind>(*this, std::forward<Arguments>(arguments)...), nullptr);
    }

    /// Leaves the top screen. It lives on until the key or the step in hand is done with.
    void back();
    void quit() { m_isClosing = true; }

    /// Drops every key pressed before the next frame is shown.
    void dropEarlierKeys() { m_dropsKeys = true; }

    /// Those that the player has not been shown, to print on the way out.
    [[nodiscard]] const std::deque<Text>& unreadNotices() const { return m_notices; }

    [[nodiscard]] screens::Navigator& navigator() { return m_navigator; }
    [[nodiscard]] Profile& profile() const { return m_navigator.profile(); }
    [[nodiscard]] Terminal& terminal() const { return m_terminal; }
    [[nodiscard]] const Now& clock() const { return m_now; }
    [[nodiscard]] Look look() const { return lookWithId(profile().settings().consoleLook); }

    /// The one that is asked for; see also shownLanguage().
    [[nodiscard]] Language language() const { return profile().language(m_languageOption); }
    [[nodiscard]] Language shownLanguage() const override;
    [[nodiscard]] std::optional<Language> chosenLanguage() const;
    void chooseLanguage(std::optional<Language> language);

    [[nodiscard]] Edition edition() const override { return Edition::Console; }
    [[nodiscard]] screens::Dialogs& dialogs() override { return *this; }
    [[nodiscard]] bool showsEveryScript() const override
    {
        return m_terminal.display().charset.showsText();
    }
    [[nodiscard]] KeyboardLayout keyboardLayout() const override { return m_layout; }
    [[nodiscard]] bool redrawsCheaply() const override { return true; }
    [[nodiscard]] bool offers(screens::Tool tool) const override;
    void open(screens::Tool tool) override;
    void add(std::shared_ptr<screens::MenuPage> page) override;
    void add(std::shared_ptr<screens::FormPage> page) override;
    void add(std::shared_ptr<screens::ScoresPage> page) override;
    void add(std::shared_ptr<screens::ReportPage> page) override;
    void add(std::shared_ptr<screens::GuidePage> page) override;
    void add(std::shared_ptr<screens::LibraryPage> page) override;
    void add(std::shared_ptr<screens::PlayPage> page) override;
    void add(std::shared_ptr<screens::ReplayPage> page) override;
    void remove(const screens::Page& page) override;
    void showTop() override;
    void remark(const Text& news) override { m_remarks.push_back(news); }
    void notify(const Text& notice) override;
    void copy(const Text& text) override;
    void paste(const std::function<void(const std::string&)>& use) override;

    void warn(const Text& problem) override;
    void confirm(const Text& question, const Text& action, const Answer& goAhead) override;
    void askToReplace(const Text& question, const Answer& keepBoth, const Answer& replace) override;
    void askForText(const Text& action, const Text& label, const screens::Line& line) override;
    void askToOpen(const Text& title, std::optional<screens::FileType> type,
                   const FileHandler& use) override;
    void askToSave(const Text& title, screens::FileType type,
                   const std::filesystem::path& suggestion, const FileHandler& use) override;

private:
    struct Entry {
        std::unique_ptr<Screen> screen;
        const screens::Page* page = nullptr; ///< Null for a dialog.
    };

    [[nodiscard]] Screen& top() const { return *m_screens.back().screen; }
    [[nodiscard]] bool isTooSmall() const;
    void push(std::unique_ptr<Screen> screen, const screens::Page* page);
    void show();
    void gather(std::optional<Duration> limit);
    void handle(const Event& event);
    void deliverKeys();
    void deliverPaste(const std::string& text);
    void warnIfLanguageIsMissing();
    void adviseOnInputMethod();

    Terminal& m_terminal;
    screens::Navigator m_navigator;
    std::optional<Language> m_languageOption;
    Now m_now;
    PasteDetector m_paste;
    HeldKeys m_keys;
    KeyboardLayout m_layout;
    std::vector<Text> m_remarks; ///< Shown until the next key.
    std::deque<Text> m_notices;
    bool m_hasSeenLetter = false; ///< If so, no input method is in the way.
    bool m_dropsKeys = false;
    bool m_isClosing = false;
    std::vector<Entry> m_screens;
    std::vector<std::unique_ptr<Screen>> m_closed;
};

} // namespace snake::console
