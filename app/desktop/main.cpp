#include "app/desktop/host.h"
#include "core/platform/launcher.h"
#include "core/platform/standard_streams.h"
#include "core/platform/system.h"
#include "ui/qt/shell/main_window.h"
#include "ui/qt/theme/icons.h"

#include <QApplication>
#include <QSocketNotifier>

namespace {

using namespace snake;

int stop(const EarlyExit& exit)
{
    desktop::report(exit);
    return std::to_underlying(exit.status);
}

/// What is wrong with a call that parsed, found before any window is opened.
std::optional<EarlyExit> objectionTo(const LaunchOptions& options, const Profile& profile)
{
    const auto objection = [&](ExitStatus status, const Text& reason) {
        return EarlyExit{status,
                         "snake-desktop: " + reason.in(profile.language(options.language)) + '\n'};
    };
    if (options.game) {
        if (const auto game = prepareGame(*options.game, profile.maps()); !game) {
            return objection(exitStatusOf(game.error()), game.error().reason);
        }
    }
    if (!hasDisplay() && environmentVariable("QT_QPA_PLATFORM").empty()) {
        return objection(ExitStatus::WrongCall,
                         message("There is no display to open a window on. Run snake-console to "
                                 "play in this terminal."));
    }
    return std::nullopt;
}

/// Leaving the event loop destroys the window, which keeps the game.
void exitOnTermination(QApplication& application)
{
    if (const std::optional<int> descriptor = desktop::catchTermination()) {
        auto* notifier = new QSocketNotifier(*descriptor, QSocketNotifier::Read, &application);
        QObject::connect(notifier, &QSocketNotifier::activated, [] { QApplication::exit(); });
    }
}

} // namespace

int main(int argc, char* argv[])
{
    const auto options = parseLaunchOptions(Edition::Desktop, programArguments(argc, argv));
    if (!options) {
        return stop(options.error());
    }
    writeTo(Stream::Error, options->warnings);
    Profile profile(options->dataFolder);
    if (const auto objection = objectionTo(*options, profile)) {
        return stop(*objection);
    }

    int qtArgumentCount = 1; // The arguments are all the game's.
    QApplication application(qtArgumentCount, argv);
    QApplication::setApplicationVersion(SNAKE_VERSION);
    QApplication::setDesktopFileName("snake-desktop");
    QApplication::setWindowIcon(qt::appIcon());
    exitOnTermination(application);

    qt::MainWindow window(profile, *options);
    window.show();
    return QApplication::exec();
}
