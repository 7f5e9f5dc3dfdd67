#pragma once

#include "core/play/profile.h"
#include "ui/console/board/look.h"
#include "ui/console/screen.h"
#include "ui/console/terminal/held_keys.h"

#include <functional>

namespace snake::console {

/// The stack of screens, and the loop that feeds the top one from a Terminal.
class App {
public:
    using Now = std::function<Clock::time_point()>;

    /// `language` is from `--lang`.
    App(Terminal& terminal, Profile& profile, std::optional<Language> language,
        Now now = Clock::now);
    App(const App&) = delete;
    App& operator=(const App&) = delete;
    ~App();

    /// Until the last screen closes or the terminal asks to end. Unfinished games are kept.
    void run();

    /// One round of run(): shows a frame, waits, and acts. Returns whether there is another.
    bool turn();

    template <std::derived_from<Screen> Kind, typename... Arguments>
    void open(Arguments&&... arguments)
    {
        push(std::make_unique<Kind>(*this, std::forward<Arguments>(arguments)...));
    }

    /// Closes the top screen. It lives on until the key or the step in hand is done with.
    void close();
    void closeAllButFirst();

    /// A short remark, shown until the next key.
    void remark(Text text) { m_remark = std::move(text); }

    /// Something that must be read, on a screen of its own.
    void alert(Text text);

    /// Drops every key pressed before the next frame is shown.
    void dropEarlierKeys() { m_dropsKeys = true; }

    [[nodiscard]] Profile& profile() const { return m_profile; }
    [[nodiscard]] Terminal& terminal() const { return m_terminal; }
    [[nodiscard]] const Now& clock() const { return m_now; }
    [[nodiscard]] Look look() const { return lookWithId(m_profile.settings().consoleLook); }

    /// The one that is asked for; see also shownLanguage().
    [[nodiscard]] Language language() const { return m_profile.language(m_languageOption); }
    [[nodiscard]] Language shownLanguage() const;
    [[nodiscard]] std::optional<Language> chosenLanguage() const;
    void chooseLanguage(std::optional<Language> language);

private:
    [[nodiscard]] Screen& top() const { return *m_screens.back(); }
    [[nodiscard]] bool isTooSmall() const;
    void push(std::unique_ptr<Screen> screen);
    void show();
    void gather(std::optional<Duration> limit);
    void handle(const Event& event);
    void deliverKeys();
    void warnIfChineseIsMissing();

    Terminal& m_terminal;
    Profile& m_profile;
    std::optional<Language> m_languageOption;
    Now m_now;
    HeldKeys m_keys;
    Text m_remark;
    bool m_dropsKeys = false;
    bool m_isClosing = false;
    std::vector<std::unique_ptr<Screen>> m_screens;
    std::vector<std::unique_ptr<Screen>> m_closed;
};

} // namespace snake::console
