#include "ui/console/app.h"

#include "core/screens/pages/intake.h"
#include "core/text/messages/console.h"
#include "ui/console/board/game_layout.h"
#include "ui/console/screens/dialogs.h"
#include "ui/console/widgets/menu.h"
#include "ui/console/widgets/page.h"

namespace snake::console {
namespace {

namespace words = msg::console;

/// So that a flood of input cannot keep a game from moving.
constexpr int kMostEventsAtOnce = 256;

void drawTooSmall(Canvas& canvas)
{
    Rect room = canvas.area().below(std::max(0, canvas.area().height / 2 - 2));
    room = room.below(
        canvas.writeWrapped(room, message("Terminal too small"), style::kNotice, Align::Centre));
    canvas.writeWrapped(
        room, words::kSizeNeeded(sizeText(kSmallestTerminal), sizeText(canvas.display().size)),
        style::kPlain, Align::Centre);
}

std::optional<Duration> sooner(std::optional<Duration> a, std::optional<Duration> b)
{
    return a && b ? std::min(a, b) : std::max(a, b);
}

PasteDetector::KeyUse useOf(const Keystroke& stroke, const Keymap& keymap)
{
    const auto steers = [&keymap](std::optional<Key> key) {
        const Binding* binding = key ? keymap.bindingFor(*key) : nullptr;
        return binding != nullptr && binding->steers();
    };
    return headingOf(stroke) || steers(stroke.key) || steers(stroke.place)
               ? PasteDetector::KeyUse::Steering
               : PasteDetector::KeyUse::Other;
}

bool listsKeptGames(const screens::Page* page)
{
    return page != nullptr
           && (page->place() == screens::Place::Home || page->place() == screens::Place::Continue);
}

} // namespace

App::App(Terminal& terminal, Profile& profile, std::optional<Language> language, Now now)
    : m_terminal(terminal)
    , m_navigator(profile, *this)
    , m_languageOption(language)
    , m_now(std::move(now))
{
    warnIfLanguageIsMissing();
    adviseOnInputMethod();
}

App::~App()
{
    m_navigator.stop();
}

void App::run()
{
    while (turn()) {
    }
}

bool App::turn()
{
    if (m_isClosing) {
        m_navigator.stop();
        return false;
    }
    if (!top().holdsNoticesBack()) {
        m_navigator.passOnNotices();
        for (; !m_notices.empty(); m_notices.pop_back()) {
            warn(m_notices.back());
        }
    }
    if (std::exchange(m_dropsKeys, false)) {
        gather(Duration(0));
        m_keys.discard();
    }
    show();
    gather(m_navigator.isReadingMaps() ? Duration(0)
                                       : sooner(top().timeToWake(), m_keys.timeToWake(m_now())));
    deliverKeys();
    if (m_navigator.isReadingMaps()) {
        m_navigator.readMoreMaps();
    }
    m_closed.clear();
    return true;
}

void App::push(std::unique_ptr<Screen> screen, const screens::Page* page)
{
    if (!m_screens.empty()) {
        top().pause(PauseReason::Dialog);
    }
    m_screens.push_back({std::move(screen), page});
}

void App::back()
{
    if (m_screens.back().page != nullptr) {
        m_navigator.back();
        return;
    }
    m_closed.push_back(std::move(m_screens.back().screen));
    m_screens.pop_back();
    showTop();
}

Language App::shownLanguage() const
{
    return m_terminal.display().charset.showsText() ? language() : Language::English;
}

std::optional<Language> App::chosenLanguage() const
{
    return m_languageOption ? m_languageOption : profile().settings().language;
}

void App::chooseLanguage(std::optional<Language> language)
{
    m_languageOption.reset();
    profile().changeSettings([&](Settings& settings) { settings.language = language; });
    warnIfLanguageIsMissing();
}

void App::warnIfLanguageIsMissing()
{
    if (shownLanguage() != language()) {
        remark(message("This terminal cannot show that language; it needs a UTF-8 locale."));
    }
}

/// The keys that an input method takes never reach the program, so the player is told beforehand.
void App::adviseOnInputMethod()
{
    if (!m_hasSeenLetter && m_terminal.mayComposeLetters()
        && std::ranges::count(m_remarks, words::kLeaveInputMethod) == 0) {
        remark(words::kLeaveInputMethod);
    }
}

bool App::isTooSmall() const
{
    const Size size = m_terminal.display().size;
    return size.width < kSmallestTerminal.width || size.height < kSmallestTerminal.height;
}

void App::show()
{
    Display display = m_terminal.display();
    if (look() == Look::Ascii) {
        display.charset = display.charset.plain();
    }
    Canvas canvas(display, shownLanguage());
    if (isTooSmall()) {
        top().pause(PauseReason::Size);
        drawTooSmall(canvas);
    } else {
        top().resume(PauseReason::Size);
        top().draw(canvas);
        drawRemarks(canvas, m_remarks);
    }
    m_terminal.show(canvas);
}

/// Waits for one event, then takes all that came with it.
void App::gather(std::optional<Duration> limit)
{
    for (int count = 0; (count < kMostEventsAtOnce || m_paste.isPasting()) && !m_isClosing;
         ++count) {
        const Event event = m_terminal.wait(count == 0 ? limit : m_paste.timeout());
        if (event.kind == Event::Kind::Timeout) {
            break;
        }
        handle(event);
    }
    const auto [presses, paste] = m_paste.take();
    for (const Keystroke& stroke : presses) {
        m_keys.add(stroke, m_now());
    }
    if (presses.size() > 1 && top().takesOnlyLoneKeys()) {
        m_keys.discard();
    }
    if (paste) {
        deliverPaste(*paste);
    }
}

/// Any page takes in what a friend has sent, but a game is not interrupted for it.
void App::deliverPaste(const std::string& text)
{
    const screens::Page* page = m_screens.back().page;
    if (page == nullptr) {
        top().paste(text);
    } else if (page->place() != screens::Place::Game && page->place() != screens::Place::Replay) {
        screens::takeInText(m_navigator, text);
    }
}

void App::handle(const Event& event)
{
    switch (event.kind) {
    case Event::Kind::PasteBegan: m_paste.openBracket(); break;
    case Event::Kind::PasteEnded: m_paste.closeBracket(); break;
    case Event::Kind::Key:
        // Not every terminal that reports the loss of the focus reports the gain.
        top().resume(PauseReason::Focus);
        m_paste.add(event.stroke, top().takesOnlyLoneKeys()
                                      ? PasteDetector::KeyUse::Other
                                      : useOf(event.stroke, profile().settings().keymap));
        break;
    case Event::Kind::FocusLost: top().pause(PauseReason::Focus); break;
    case Event::Kind::FocusGained:
        profile().reloadSettings();
        top().resume(PauseReason::Focus);
        m_navigator.reload();
        break;
    case Event::Kind::Resumed: top().pause(PauseReason::Player); break;
    case Event::Kind::Closed: m_isClosing = true; break;
    case Event::Kind::DisplayChanged:
        if (isTooSmall()) {
            top().pause(PauseReason::Size);
        }
        break;
    case Event::Kind::Timeout: break;
    }
}

void App::deliverKeys()
{
    if (isTooSmall()) {
        m_keys.discard();
    }
    if (top().takesKeysAtOnce()) {
        m_keys.settle();
    }
    while (!m_isClosing && !m_dropsKeys) {
        const std::optional<Keystroke> stroke = m_keys.take(m_now());
        if (!stroke) {
            top().advance();
            return;
        }
        m_remarks.clear();
        m_hasSeenLetter =
            m_hasSeenLetter || (stroke->key >= keyFor('A') && stroke->key <= keyFor('Z'));
        m_layout.learn(stroke->press().value_or(KeyPress()));
        const Screen* pressed = &top();
        top().press(*stroke);
        // Not every terminal reports the focus. It comes after the key, which meant the rows as
        // shown.
        if (stroke->isFresh() && &top() == pressed && listsKeptGames(m_screens.back().page)) {
            m_navigator.refresh();
        }
    }
}

} // namespace snake::console
