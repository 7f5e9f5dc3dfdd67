#include "ui/qt/sdl/sdl.h"

#include <QLibrary>

#include <mutex>

namespace snake::qt {
namespace {

/// Sound starts SDL on one thread and gamepads on another, and SDL's start is not thread-safe.
std::mutex startMutex;

QLibrary& sdlLibrary()
{
#ifdef Q_OS_WIN
    static QLibrary library("SDL2");
#else
    static QLibrary library("SDL2-2.0", 0);
#endif
    return library;
}

} // namespace

SdlSubsystem::SdlSubsystem(Uint32 flag) : m_flag(flag)
{
    const std::scoped_lock lock(startMutex);
    if (!sdlLibrary().load()) {
        qWarning("Sound and gamepads need SDL2: %s", qPrintable(sdlLibrary().errorString()));
        return;
    }
    // The windows and the signals are Qt's, not SDL's.
    SNAKE_SDL(SetHint)(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    SNAKE_SDL(SetHint)(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    SNAKE_SDL(SetHint)("SDL_AUDIO_DEVICE_APP_NAME", "Snake"); // In the system's mixer.
    m_isRunning = SNAKE_SDL(InitSubSystem)(flag) == 0;
}

SdlSubsystem::~SdlSubsystem()
{
    const std::scoped_lock lock(startMutex);
    if (m_isRunning) {
        SNAKE_SDL(QuitSubSystem)(m_flag);
    }
    if (sdlLibrary().isLoaded()) { // SDL frees its last error only on threads of its own.
        SNAKE_SDL(TLSCleanup)();
    }
}

QFunctionPointer resolveInSdl(const char* name)
{
    return sdlLibrary().resolve(name);
}

} // namespace snake::qt
