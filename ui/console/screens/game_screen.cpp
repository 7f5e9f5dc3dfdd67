#include "ui/console/screens/game_screen.h"

#include "core/text/messages/common.h"
#include "core/text/messages/console.h"
#include "core/text/messages/session.h"
#include "core/text/names.h"
#include "core/text/unicode.h"
#include "ui/console/app.h"
#include "ui/console/screens/replay_screen.h"

namespace snake::console {
namespace {

namespace words = msg::console;

/// Keys meant for the snake go on arriving for a moment, and must not become the player's name.
constexpr std::chrono::milliseconds kTimeToSettle{600};

constexpr int kStandingRows = 3;

/// ` 2  Ann                120`, always of one width, so that such lines make a table.
Text standingLine(int rank, const StoredGame& row, const Charset& charset, Language language)
{
    constexpr int kColumns = 26;
    const std::string score = std::to_string(row.outcome.score) + ' ';
    const int room = kColumns - static_cast<int>(score.size());
    std::u32string line = toUtf32((rank < 10 ? "  " : " ") + std::to_string(rank) + "  "
                                  + nameOfPlayer(row.player).in(language));
    while (charset.columnsOf(line) >= room) {
        line.pop_back();
    }
    line.append(static_cast<std::size_t>(room - charset.columnsOf(line)), U' ');
    return Text(toUtf8(line) + score);
}

} // namespace

void startGame(App& app, const GameChoice& choice)
{
    if (auto game = ActiveGame::start(app.profile(), choice)) {
        app.open<GameScreen>(std::move(*game));
    } else {
        app.alert(game.error().reason);
    }
}

void continueGame(App& app, const KeptGame& kept)
{
    if (auto game = ActiveGame::resume(app.profile(), kept)) {
        app.open<GameScreen>(std::move(*game));
    } else {
        app.alert(game.error());
    }
}

void share(App& app, const Text& line)
{
    app.terminal().copy(line.in(app.language()));
    app.remark(words::kCopied);
}

GameScreen::GameScreen(App& app, std::unique_ptr<ActiveGame> game)
    : SessionScreen(app)
    , m_game(std::move(game))
{
    if (!m_game->warnings().empty()) {
        app.remark(m_game->warnings().front());
    }
}

void GameScreen::press(const Keystroke& stroke)
{
    if (m_stage == Stage::Naming) {
        pressWhileNaming(stroke);
    } else if (m_stage == Stage::Playing
               || (m_stage == Stage::Asking && !pressWhileAsking(stroke))) {
        obey(forward(stroke));
    }
}

void GameScreen::pressWhileNaming(const Keystroke& stroke)
{
    m_isTyping = m_isTyping || stroke.isFresh();
    if (stroke.key == Key::Enter || stroke.key == Key::Escape) {
        if (stroke.isFresh()) {
            if (stroke.key == Key::Enter) {
                m_game->setName(m_name->text());
            }
            askToPlayAgain();
        }
    } else if (m_isTyping) {
        m_name->press(stroke);
    }
}

/// Returns whether the key was one of this screen's own.
bool GameScreen::pressWhileAsking(const Keystroke& stroke)
{
    if (stroke.key == keyFor('T') && m_game->saveError()) {
        if (m_game->retrySave()) {
            app().remark(words::kSaved);
            m_stage = Stage::Playing;
        }
        return true;
    }
    if (stroke.key == keyFor('C') && m_shareLine) {
        share(app(), *m_shareLine);
        return true;
    }
    return false;
}

void GameScreen::obey(Request request)
{
    switch (request) {
    case Request::Leave:
        if (!session().game().isOver()) {
            app().remark(msg::kLeftTheGame);
        }
        m_game->leave();
        app().close();
        break;
    case Request::PlayAgain:
    case Request::NextLevel:
        if (auto next = m_game->next(request)) {
            app().close();
            app().open<GameScreen>(std::move(*next));
        } else {
            app().alert(next.error());
        }
        break;
    case Request::Watch: app().open<ReplayScreen>(m_game->recording()); break;
    case Request::ToggleMute:
    case Request::None: break;
    }
}

void GameScreen::advance()
{
    SessionScreen::advance();
    m_game->update();
    if (session().phase() != Phase::Over) {
        m_stage = Stage::Playing; // Practice can be rewound from the end.
    } else if (m_stage == Stage::Playing && m_game->asksForName()) {
        m_stage = Stage::Settling;
        m_settledAt = app().clock()() + kTimeToSettle;
    } else if (m_stage == Stage::Playing) {
        askToPlayAgain();
    } else if (m_stage == Stage::Settling && app().clock()() >= m_settledAt) {
        m_stage = Stage::Naming;
        m_name.emplace(m_game->suggestedName(), kMaxPlayerName);
        app().dropEarlierKeys();
    }
}

std::optional<Duration> GameScreen::timeToWake() const
{
    if (m_stage == Stage::Settling) {
        return std::max(Duration(0), std::chrono::ceil<Duration>(m_settledAt - app().clock()()));
    }
    return SessionScreen::timeToWake();
}

void GameScreen::askToPlayAgain()
{
    m_stage = Stage::Asking;
    m_shareLine = m_game->shareLine();
    if (const auto& placing = m_game->placing(); placing && placing->rank <= kTopRanks) {
        m_topRows = app().profile().scores().rows(placing->table, kTopRanks);
    }
    app().dropEarlierKeys();
    m_game->session().questionShown();
}

Text GameScreen::heading()
{
    const GameSetup& setup = session().game().setup();
    if (setup.people() == 0) {
        return nameOf(setup.driverOf(kFirstSnake));
    }
    const bool isLevel = setup.mode == Mode::Campaign && !setup.challenge.empty();
    return isLevel ? msg::kLevelNumber(setup.challenge) : nameOf(setup.mode);
}

Card GameScreen::card()
{
    std::optional<Banner> banner = session().banner();
    if (!banner || m_stage == Stage::Playing) {
        return cardOf(banner);
    }
    const Text question = std::exchange(banner->prompt, {});
    Card card = cardOf(banner);
    if (m_stage == Stage::Naming) {
        card.add(words::kEnterName(m_game->placing()->rank), style::kNotice);
        card.add(*m_name);
        card.add(words::kNameKeys, style::kKey);
    } else if (m_stage == Stage::Asking) {
        if (m_game->saveError()) {
            card.add(*m_game->saveError(), style::kNotice);
            card.add(words::kPressToRetry, style::kKey);
        }
        if (m_shareLine) {
            card.add(*m_shareLine, style::kNotice);
            card.add(words::kPressToCopy, style::kFaint);
        }
        addStanding(card);
        card.add(question, style::kKey);
    }
    return card;
}

/// The game's row of the table, between its neighbours.
void GameScreen::addStanding(Card& card) const
{
    const int count = static_cast<int>(m_topRows.size());
    if (count == 0) {
        return;
    }
    const Placing& placing = *m_game->placing();
    const int first = std::clamp(placing.rank - 2, 0, std::max(0, count - kStandingRows));
    for (int index = first; index < std::min(count, first + kStandingRows); ++index) {
        const StoredGame& row = m_topRows[static_cast<std::size_t>(index)];
        card.add(
            standingLine(index + 1, row, app().terminal().display().charset, app().shownLanguage()),
            row.file == placing.file ? style::kSelected : style::kFaint);
    }
}

} // namespace snake::console
