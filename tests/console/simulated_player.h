#pragma once

#include "tests/console/player.h"
#include "ui/console/app.h"

#include <QTemporaryDir>

#include <deque>

namespace snake::test {

/// A player at the real screens, on a terminal whose clock moves only when it is told to.
class SimulatedPlayer final : public Player, private console::Terminal {
public:
    /// With no `dataFolder`, an empty one of their own.
    explicit SimulatedPlayer(const std::filesystem::path& dataFolder = {});

    /// As the program would with these options, on this player's data folder.
    void launch(std::vector<std::string> arguments = {});
    [[nodiscard]] bool isRunning() const { return m_isRunning; }

    void send(console::Event event);
    void pass(console::Duration time);
    void setDisplay(const console::Display& display);

    [[nodiscard]] Profile& profile() { return *m_profile; }
    [[nodiscard]] const console::Canvas& canvas() const { return m_canvas; }
    [[nodiscard]] const std::string& clipboard() const { return m_clipboard; }

    /// Whether the program would now sleep until the next event.
    [[nodiscard]] bool isIdle() const { return m_isIdle; }

    [[nodiscard]] QString screen() override;
    void press(Key key) override;
    void type(const QString& text) override;

    /// All in one burst, as from a terminal that does not bracket a paste, or over a slow link.
    void sendAtOnce(std::string_view text);

    bool hasInputMethod = false;

private:
    bool linger(int moments) override;
    void repeat(Key key, int times) override;

    [[nodiscard]] console::Display display() const override { return m_display; }
    void show(const console::Canvas& canvas) override { m_canvas = canvas; }
    console::Event wait(std::optional<console::Duration> limit) override;
    bool copy(std::string_view text, std::string_view advice) override;
    [[nodiscard]] bool mayComposeLetters() const override { return hasInputMethod; }

    QTemporaryDir m_folder;
    console::Display m_display{{80, 24}, console::Charset::unicode(), true};
    console::Canvas m_canvas{m_display, Language::English};
    std::deque<console::Event> m_events;
    std::string m_clipboard;
    console::Clock::time_point m_now;
    console::Clock::time_point m_horizon;
    std::optional<Key> m_lastKey;
    bool m_isIdle = false;
    bool m_isRunning = false;
    std::optional<Profile> m_profile;
    std::optional<console::App> m_app;
};

} // namespace snake::test
