#include "tests/console/simulated_player.h"

#include "core/options/launch_options.h"
#include "core/platform/files.h"

namespace snake::test {

using namespace console;
using namespace std::chrono_literals;

SimulatedPlayer::SimulatedPlayer(const std::filesystem::path& dataFolder)
{
    m_profile.emplace(dataFolder.empty() ? pathFromUtf8(m_folder.path().toStdString())
                                         : dataFolder);
    m_profile->changeSettings([](Settings& settings) { settings.welcomeSeen = true; });
}

void SimulatedPlayer::launch(std::vector<std::string> arguments)
{
    m_app.reset();
    m_profile.emplace(std::filesystem::path(m_profile->folder()));
    arguments.insert(arguments.end(), {"--lang", std::string(codeOf(language))});
    const LaunchOptions options = parseLaunchOptions(Edition::Console, arguments).value();
    // A little time passes at every look at the clock, or playing flat out would never yield.
    m_app.emplace(static_cast<Terminal&>(*this), *m_profile, options.language,
                  [this] { return m_now += 20us; });
    m_app->navigator().start(options.game, options.file);
    m_isRunning = true;
    while (m_isRunning && m_app->navigator().isReadingMaps()) { // The home page fills in.
        pass(0us);
    }
    pass(0us);
}

void SimulatedPlayer::send(Event event)
{
    m_events.push_back(event);
    pass(0us);
}

void SimulatedPlayer::pass(Duration time)
{
    m_horizon = m_now + time;
    while (m_isRunning && (m_now < m_horizon || !m_events.empty())) {
        m_isRunning = m_app->turn();
    }
    m_isRunning = m_isRunning && m_app->turn(); // To show what came of it.
}

void SimulatedPlayer::setDisplay(const Display& display)
{
    m_display = display;
    send({Event::Kind::DisplayChanged});
}

Event SimulatedPlayer::wait(std::optional<Duration> limit)
{
    m_isIdle = !limit;
    if (!m_events.empty()) {
        const Event event = m_events.front();
        m_events.pop_front();
        return event;
    }
    m_now = std::max(m_now, limit ? std::min(m_horizon, m_now + *limit) : m_horizon);
    return {};
}

QString SimulatedPlayer::screen()
{
    std::u32string text;
    for (const Cell cell : m_canvas.glyphs().cells()) {
        if (const Glyph glyph = m_canvas.glyphs()[cell]; !glyph.isRightHalf()) {
            text += glyph.character;
        }
        if (cell.x == m_canvas.area().width - 1) {
            text += U'\n';
        }
    }
    return QString::fromStdU32String(text);
}

void SimulatedPlayer::press(Key key)
{
    const bool isSame = std::exchange(m_lastKey, key) == key;
    const Duration gap = isSame ? HeldKeys::kRunGap + 1ms : 0ms;
    pass(gap);
    const char32_t character = std::to_underlying(key);
    send({Event::Kind::Key, character < 0x7F ? Keystroke::typing(character) : Keystroke{key}});
    pass(gap);
}

void SimulatedPlayer::repeat(Key key, int times)
{
    for (int time = 0; time < times; ++time) {
        press(key);
    }
}

void SimulatedPlayer::type(const QString& text)
{
    for (const char32_t character : text.toStdU32String()) {
        send({Event::Kind::Key, Keystroke::typing(character)});
    }
    m_lastKey.reset();
    pass(HeldKeys::kRunGap + 1ms);
}

void SimulatedPlayer::sendAtOnce(std::string_view text)
{
    for (const char32_t character : toUtf32(text)) {
        m_events.push_back({Event::Kind::Key, Keystroke::typing(character)});
    }
    m_lastKey.reset();
    pass(HeldKeys::kRunGap + 1ms);
}

bool SimulatedPlayer::copy(std::string_view text, std::string_view /*advice*/)
{
    m_clipboard = text;
    return true;
}

bool SimulatedPlayer::linger(int moments)
{
    pass(100ms);
    return moments < 300;
}

} // namespace snake::test
