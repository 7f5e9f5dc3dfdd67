#pragma once

#include "core/model/geometry.h"
#include "tests/console/player.h"

#include <QStringList>
#include <QTemporaryDir>

namespace snake::test {

/// A player at a real terminal: a tmux server of its own, in a folder of its own.
class TmuxPlayer final : public Player {
public:
    TmuxPlayer() = default;
    ~TmuxPlayer() override { hangUp(); }

    /// Runs a shell script in which `$DATA` is dataFolder(). The terminal stays open after it.
    void start(Size size, const QString& script);
    void resize(Size size);
    void hangUp();

    /// With a space and Chinese in its path.
    [[nodiscard]] std::filesystem::path dataFolder() const;
    [[nodiscard]] QString folder() const { return m_folder.path(); }

    /// A file that the script wrote in its working folder.
    [[nodiscard]] QString contentsOf(const QString& name) const;

    QString tmux(const QStringList& arguments);

    [[nodiscard]] QString screen() override { return tmux({"capture-pane", "-p"}); }
    void press(Key key) override;
    void type(const QString& text) override { tmux({"send-keys", "-l", "--", text}); }

private:
    bool linger(int moments) override;
    void repeat(Key key, int times) override;

    QTemporaryDir m_folder;
    std::optional<Key> m_lastKey;
};

/// The rows of a test that calls walkInTmux().
void addSizesAndLanguages();

/// Runs `command` at the current row's size and in its language, and goes through every screen.
void walkInTmux(const QString& command);

} // namespace snake::test
