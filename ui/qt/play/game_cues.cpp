#include "ui/qt/play/game_cues.h"

#include "core/screens/hud/banners.h"
#include "core/session/stepper.h"
#include "ui/qt/board/effects/signs_layer.h"
#include "ui/qt/play/game_controller.h"

namespace snake::qt {
namespace {

/// Playback faster than any gear would make a buzz of the sounds.
constexpr Session::Duration kShortestHeardStep = Milliseconds(20);

/// A tick has one sound: that of the first of these to have happened.
constexpr auto kEventSounds = std::to_array<std::pair<GameEvent::Kind, Sound>>({
    {GameEvent::Kind::Died, Sound::Crash},
    {GameEvent::Kind::WallAdded, Sound::WallRises},
    {GameEvent::Kind::Flipped, Sound::Flip},
    {GameEvent::Kind::Warped, Sound::Warp},
    {GameEvent::Kind::TookKey, Sound::Unlock},
    {GameEvent::Kind::TookBonus, Sound::Bonus},
    {GameEvent::Kind::Ate, Sound::Eat},
    {GameEvent::Kind::Blocked, Sound::Bump},
    {GameEvent::Kind::Crossed, Sound::Cross},
});

/// These are heard besides, since one may answer another.
constexpr auto kPieceSounds = std::to_array<std::pair<GameEvent::Kind, Sound>>({
    {GameEvent::Kind::PushedBox, Sound::BoxSlides},
    {GameEvent::Kind::PlateDown, Sound::PlateDown},
    {GameEvent::Kind::PlateUp, Sound::PlateUp},
    {GameEvent::Kind::DoorOpened, Sound::DoorOpens},
    {GameEvent::Kind::DoorShut, Sound::DoorShuts},
    {GameEvent::Kind::ExitOpened, Sound::ExitOpens},
});
static_assert(kEventSounds.size() + kPieceSounds.size() == enumCount<GameEvent::Kind>());

bool isTooFastToHear(const Session& session)
{
    return session.stepper() == nullptr
           && session.stepInterval().value_or(kShortestHeardStep) < kShortestHeardStep;
}

std::optional<Celebration> celebrationOf(const Session& session)
{
    const auto banner = session.phase() == Phase::Over ? bannerOf(session) : std::nullopt;
    if (!banner || !banner->feat) {
        return std::nullopt;
    }
    return Celebration{*banner->feat, banner->stars.value_or(0),
                       banner->medal.value_or(Medal::Bronze)};
}

Sound fanfareOf(Celebration celebration)
{
    switch (celebration.feat) {
    case Feat::Medal:
    case Feat::NewBest: return Sound::NewBest;
    case Feat::Finale:
    case Feat::WonMatch: return Sound::WonMatch;
    case Feat::BeatGhost: return Sound::BeatGhost;
    case Feat::FilledBoard: return Sound::FilledBoard;
    case Feat::Stars: break;
    }
    if (celebration.stars >= 3) {
        return Sound::ThreeStars;
    }
    return celebration.stars == 2 ? Sound::TwoStars : Sound::OneStar;
}

} // namespace

GameCues::GameCues(GameController& controller, QObject* parent)
    : QObject(parent)
    , m_controller(&controller)
    , m_seen(look())
{
    connect(&controller, &GameController::sessionChanged, this, [this] { m_seen = look(); });
    connect(&controller, &GameController::changed, this, &GameCues::notice);
}

GameCues::Seen GameCues::look() const
{
    const Session* session = m_controller->session();
    if (session == nullptr) {
        return {};
    }
    const Game& game = session->game();
    return {.phase = session->phase(),
            .ticks = game.ticks(),
            .jumps = session->jumps(),
            .isDashing = game.isDashing(),
            .isCrossing =
                game.snake().length() > 0 && game.position().isCrossing(game.snake().head()),
            .isNewBest = isNewBest(*session),
            .score = game.tally().score,
            .nudges = session->stepper() != nullptr ? session->stepper()->nudges().count : 0,
            .hints = session->hintsTaken(),
            .countdown = session->countdown(),
            .finalSeconds = isTooFastToHear(*session) ? std::nullopt : finalSeconds(*session),
            .celebration = celebrationOf(*session)};
}

std::optional<Sound> GameCues::soundOfTick(const Seen& before) const
{
    const Session& session = *m_controller->session();
    const Game& game = session.game();
    const auto isPerson = [&game](SnakeId id) {
        return game.setup().people() == 0
               || game.setup().controllerOf(id) == ControllerKind::Person;
    };
    const auto winner = game.roundWinner();
    if (game.status() == Status::Won || game.status() == Status::TimeUp
        || (winner && isPerson(*winner))) {
        return Sound::Finish;
    }
    if (game.status() == Status::Beaten) {
        return Sound::Beaten;
    }
    if (isTooFastToHear(session)) {
        return std::nullopt;
    }
    if (const auto death = game.snake().death();
        death && death->cause == Cause::Poison && game.isOver()) {
        return Sound::Poisoned;
    }
    for (const auto& [kind, sound] : kEventSounds) {
        // A head that runs along the body is heard only as it gets on.
        const auto isHeard = [&](const GameEvent& event) {
            return event.kind == kind && (kind == GameEvent::Kind::Died || isPerson(event.snake))
                   && (kind != GameEvent::Kind::Crossed || !before.isCrossing);
        };
        if (std::ranges::any_of(game.events(), isHeard)) {
            return sound;
        }
    }
    if (game.position().isPuzzle() && game.position().tileAt(game.snake().head()).hasHeading()) {
        return Sound::Arrow;
    }
    return session.stepper() != nullptr ? std::optional(Sound::Step) : std::nullopt;
}

void GameCues::soundPieces()
{
    const Session& session = *m_controller->session();
    for (const auto& [kind, sound] : kPieceSounds) {
        if (std::ranges::count(session.game().events(), kind, &GameEvent::kind) > 0
            && !isTooFastToHear(session)) {
            emit soundDue(sound);
        }
    }
}

void GameCues::notice()
{
    const Seen before = std::exchange(m_seen, look());
    std::optional<Sound> sound;
    if (m_seen.celebration && !before.celebration && m_seen.jumps == before.jumps) {
        sound = fanfareOf(*m_seen.celebration);
        emit celebrationDue(*m_seen.celebration);
    } else if (m_seen.countdown != before.countdown && m_seen.phase != Phase::Paused) {
        sound = m_seen.countdown ? Sound::Count : Sound::Start;
    } else if (m_seen.isNewBest && !before.isNewBest && before.score > 0) {
        // The first food of a first game beats a best of nothing, which is no feat.
        sound = Sound::BestPassed;
        emit bestBeaten();
    } else if (m_seen.ticks > before.ticks && m_seen.jumps == before.jumps) {
        soundPieces();
        sound = soundOfTick(before);
        // The clock gives way to the game.
        if (!sound && m_seen.finalSeconds && m_seen.finalSeconds != before.finalSeconds) {
            sound = Sound::Tick;
        }
    } else if (m_seen.nudges > before.nudges) {
        sound = Sound::Bump;
    } else if (m_seen.hints > before.hints) {
        sound = Sound::Hint;
    } else if (m_seen.jumps != before.jumps && m_controller->session()->stepper() != nullptr) {
        sound = Sound::Undo;
    } else if (m_seen.isDashing && !before.isDashing) {
        sound = Sound::Dash;
    } else if (m_seen.phase == Phase::Running && before.phase == Phase::Ready) {
        sound = isDark(m_controller->session()->game()) ? Sound::Nightfall : Sound::Start;
    }
    if (sound) {
        emit soundDue(*sound);
    }
}

} // namespace snake::qt
