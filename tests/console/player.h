#pragma once

#include "core/input/key.h"

#include <QString>

#include <filesystem>

namespace snake::test {

/// Someone at the keyboard, who knows only what is on the screen. Each call that waits returns
/// whether it saw what it waited for, and logs the screen if it did not.
class Player {
public:
    Player() = default;
    Player(const Player&) = delete;
    Player& operator=(const Player&) = delete;
    virtual ~Player() = default;

    [[nodiscard]] virtual QString screen() = 0;

    /// Never so soon after the last that it counts as held.
    virtual void press(Key key) = 0;
    virtual void type(const QString& text) = 0;

    [[nodiscard]] bool sees(const Text& text);
    [[nodiscard]] bool seesNo(const Text& text);

    /// Moves through the menu to `label`.
    [[nodiscard]] bool selects(const Text& label, int mostColumnsBefore = 0);
    /// In the library, beside the shelves.
    [[nodiscard]] bool choosesCard(const Text& name);
    [[nodiscard]] bool chooses(const Text& label);

    Language language = Language::English;

private:
    /// Lets a moment pass. Returns false once `moments` of them are too long to wait.
    virtual bool linger(int moments) = 0;
    virtual void repeat(Key key, int times) = 0;

    [[nodiscard]] bool awaits(const QString& text, bool present);
};

/// Saves a map named Corridor, on which the snake eats once and hits the wall if nobody steers.
/// Returns its id.
std::string addCorridor(const std::filesystem::path& dataFolder);

/// From the welcome of a first launch through every screen to Quit. The data folder has only the
/// corridor in it.
void walkThroughEveryScreen(Player& player);

} // namespace snake::test
