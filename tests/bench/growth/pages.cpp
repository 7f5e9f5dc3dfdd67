#include "core/screens/pages/intake.h"
#include "tests/bench/growth/growth.h"
#include "ui/console/app.h"
#include "ui/qt/shell/main_window.h"

#include <QApplication>
#include <QKeyEvent>

namespace snake::bench {
namespace {

using screens::Navigator;
using screens::Place;

/// The real screens, on a terminal of 120×30 that sends nothing anywhere.
class ConsoleEdition final : private console::Terminal {
public:
    explicit ConsoleEdition(Profile& profile) : m_app(*this, profile, Language::English)
    {
        navigator().start();
    }

    Navigator& navigator() { return m_app.navigator(); }

    /// Returns the processor's clock at the next frame.
    double showFrame()
    {
        m_app.turn();
        return m_shownAt;
    }

    void readSome() { m_app.turn(); }

    void pressArrow()
    {
        // In the high scores it is Right that reads another table.
        m_key = navigator().top().place() == Place::HighScores ? Key::Right : Key::Down;
        m_app.turn();
    }

private:
    [[nodiscard]] console::Display display() const override
    {
        return {{120, 30}, console::Charset::unicode(), true};
    }
    void show(const console::Canvas& /*canvas*/) override { m_shownAt = processorClock(); }
    bool copy(std::string_view /*text*/, std::string_view /*advice*/) override { return true; }

    console::Event wait(std::optional<console::Duration> /*limit*/) override
    {
        const std::optional<Key> key = std::exchange(m_key, std::nullopt);
        return {key ? console::Event::Kind::Key : console::Event::Kind::Timeout, {key}};
    }

    std::optional<Key> m_key;
    double m_shownAt = 0;
    console::App m_app;
};

/// The real window, offscreen.
class WindowEdition {
public:
    explicit WindowEdition(Profile& profile) : m_window(profile, {}) { m_window.show(); }

    Navigator& navigator() { return m_window.navigator(); }

    double showFrame()
    {
        // The layout, and then the painting. The rest of a page is read from a timer.
        QApplication::processEvents(QEventLoop::X11ExcludeTimers);
        QApplication::processEvents(QEventLoop::X11ExcludeTimers);
        return processorClock();
    }

    void readSome() { QApplication::processEvents(); }

    void pressArrow()
    {
        QKeyEvent down(QEvent::KeyPress, Qt::Key_Down, Qt::NoModifier);
        QWidget* focus = QApplication::focusWidget();
        QApplication::sendEvent(focus != nullptr ? focus : &m_window, &down);
    }

private:
    qt::MainWindow m_window;
};

using Opener = std::function<void(Navigator&)>;

struct Visit {
    std::string_view name;
    Opener open;
    Opener prepare = [](Navigator& /*navigator*/) {}; ///< It is not timed.
};

Opener goingTo(auto place)
{
    return [place](Navigator& navigator) { navigator.go(place); };
}

Opener showing(const LibraryItem& item)
{
    return [item](Navigator& navigator) { navigator.show(item); };
}

Opener opening(screens::Tool tool)
{
    return [tool](Navigator& navigator) { navigator.frontEnd().open(tool); };
}

/// `file` is within a sample's folder.
Opener takingIn(std::string_view file)
{
    return [file](Navigator& navigator) {
        screens::takeInFile(navigator, navigator.profile().folder().parent_path() / file);
    };
}

void showBin(Navigator& navigator)
{
    navigator.libraryPosition() = {{screens::LibraryShelf::Kind::Bin}};
    navigator.refresh();
}

void askWhereToCopy(Navigator& navigator)
{
    const auto& page = dynamic_cast<const screens::LibraryPage&>(navigator.top());
    screens::pressButton(page.description().cards.buttons, keyFor('C'));
}

void watchGame(Navigator& navigator)
{
    navigator.watch(navigator.profile().folder().parent_path() / "games/0");
}

std::vector<Visit> allVisits()
{
    return {{"home", goingTo(Place::Home), goingTo(Place::HowToPlay)},
            {"welcome", goingTo(Place::Welcome)},
            {"how to play", goingTo(Place::HowToPlay)},
            {"settings", opening(screens::Tool::Settings)},
            {"new game", goingTo(Way::Play)},
            {"new game, more", [](Navigator& navigator) { navigator.showDetails(Way::Play); }},
            {"sprint", goingTo(Way::Sprint)},
            {"versus", goingTo(Way::Versus)},
            {"daily", goingTo(Way::Daily)},
            {"a game", goingTo(Place::Game)},
            {"a game on 256x256", [](Navigator& navigator) { navigator.play({.map = "maze-10"}); }},
            {"a replay", watchGame},
            {"continue", goingTo(Place::Continue)},
            {"high scores", goingTo(Place::HighScores)},
            {"statistics", goingTo(Place::Statistics)},
            {"library, the campaign", goingTo(Way::Levels)},
            {"library, your maps", goingTo(Place::Library)},
            {"library, a pack", showing({.pack = "pack-2"})},
            {"library, the long pack", showing({.pack = "long"})},
            {"library, the bin", showBin, goingTo(Way::Levels)},
            {"library, copy to", askWhereToCopy, goingTo(Way::Levels)},
            {"a pasted map", takingIn("map")},
            {"a pasted pack", takingIn("packs/pack-1")},
            {"a pasted game", takingIn("games/0")},
            {"pasted results", takingIn("results")},
            {"map editor", opening(screens::Tool::MapEditor)}};
}

/// In milliseconds.
struct Waits {
    double firstFrame = 0;
    double longestShare = 0; ///< While the rest fills in, a key may wait this long.
    double whole = 0;
    double nextKey = 0;
};

/// In a program that has just started. The rest of the page is read only if `isThorough`.
template <typename Shown>
Waits waitsOn(const Visit& visit, const Sample& sample, bool isThorough)
{
    Profile profile(sample.profile());
    Shown edition(profile);
    visit.prepare(edition.navigator());
    edition.showFrame();

    const double start = processorClock();
    visit.open(edition.navigator());
    Waits waits{.firstFrame = edition.showFrame() - start};
    while (isThorough && edition.navigator().isReadingMaps()) {
        waits.longestShare =
            std::max(waits.longestShare, processorMilliseconds([&] { edition.readSome(); }));
    }
    waits.whole = processorClock() - start;
    if (isThorough) {
        edition.showFrame();
        const double pressed = processorClock();
        edition.pressArrow();
        waits.nextKey = edition.showFrame() - pressed;
    }
    return waits;
}

template <typename Shown>
void reportVisit(const std::string& name, const Visit& visit, const Samples& samples)
{
    std::vector<double> medians;
    for (const Sample& sample : samples) {
        std::array<double, 3> times{};
        std::ranges::generate(times,
                              [&] { return waitsOn<Shown>(visit, sample, false).firstFrame; });
        std::ranges::sort(times);
        medians.push_back(times[1]);
    }
    const Waits heavy = waitsOn<Shown>(visit, samples.back(), true);
    printRow(name, {decimal(medians[0], 1), decimal(medians[1], 1), decimal(medians[2], 1),
                    decimal(medians[2] / medians[1], 1), decimal(heavy.longestShare, 0),
                    decimal(heavy.whole, 0), decimal(heavy.nextKey, 1)});
}

} // namespace

void reportPages(const Samples& samples, std::string_view word)
{
    printRow("To the first frame, in ms",
             {"usual", "x10", "heavy", "growth", "a share", "all read", "next key"});
    for (const Visit& visit : allVisits()) {
        if (const std::string name = "console: " + std::string(visit.name);
            name.contains(word) && visit.name != "map editor") {
            reportVisit<ConsoleEdition>(name, visit, samples);
        }
    }
    for (const Visit& visit : allVisits()) {
        if (const std::string name = "window: " + std::string(visit.name); name.contains(word)) {
            reportVisit<WindowEdition>(name, visit, samples);
        }
    }
}

} // namespace snake::bench
