#pragma once

#include <QtGlobal>

#define SDL_MAIN_HANDLED
#include <SDL.h>

/// One of SDL's functions, by its name without `SDL_`. All that are used have been there since
/// 2.0.16. Call it only while an SdlSubsystem is running.
#define SNAKE_SDL(function)                                                                        \
    reinterpret_cast<decltype(&SDL_##function)>(snake::qt::resolveInSdl("SDL_" #function))

namespace snake::qt {

/// Keeps a part of SDL running, such as SDL_INIT_AUDIO. The first one loads the library.
class SdlSubsystem {
public:
    explicit SdlSubsystem(Uint32 flag);
    SdlSubsystem(const SdlSubsystem&) = delete;
    SdlSubsystem& operator=(const SdlSubsystem&) = delete;
    ~SdlSubsystem();

    [[nodiscard]] bool isRunning() const { return m_isRunning; }

private:
    Uint32 m_flag;
    bool m_isRunning = false;
};

[[nodiscard]] QFunctionPointer resolveInSdl(const char* name);

} // namespace snake::qt
