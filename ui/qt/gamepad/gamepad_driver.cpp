#include "ui/qt/gamepad/gamepad_driver.h"

#include "ui/qt/sdl/sdl.h"

#include <map>

namespace snake::qt {
namespace {

/// In the order of GamepadButton.
constexpr std::array kSdlButtons{SDL_CONTROLLER_BUTTON_DPAD_UP,
                                 SDL_CONTROLLER_BUTTON_DPAD_RIGHT,
                                 SDL_CONTROLLER_BUTTON_DPAD_DOWN,
                                 SDL_CONTROLLER_BUTTON_DPAD_LEFT,
                                 SDL_CONTROLLER_BUTTON_A,
                                 SDL_CONTROLLER_BUTTON_B,
                                 SDL_CONTROLLER_BUTTON_X,
                                 SDL_CONTROLLER_BUTTON_Y,
                                 SDL_CONTROLLER_BUTTON_BACK,
                                 SDL_CONTROLLER_BUTTON_START,
                                 SDL_CONTROLLER_BUTTON_LEFTSHOULDER,
                                 SDL_CONTROLLER_BUTTON_RIGHTSHOULDER};
static_assert(kSdlButtons.size() == GamepadState::Buttons().size());

class SdlDriver final : public GamepadDriver {
public:
    explicit SdlDriver(std::unique_ptr<SdlSubsystem> sdl) : m_sdl(std::move(sdl)) {}

    ~SdlDriver() override
    {
        for (const auto& [id, controller] : m_open) {
            m_close(controller);
        }
    }

    std::vector<Reading> read() override
    {
        m_update();
        m_flushEvents(SDL_FIRSTEVENT, SDL_LASTEVENT);
        std::erase_if(m_open, [this](const auto& entry) {
            const bool isGone = m_isAttached(entry.second) == SDL_FALSE;
            if (isGone) {
                m_close(entry.second);
            }
            return isGone;
        });
        for (int index = 0; index < m_count(); ++index) {
            if (const SDL_JoystickID id = m_idAt(index); !m_open.contains(id)) {
                // Null for a joystick that is not a gamepad.
                if (SDL_GameController* controller = m_openAt(index)) {
                    m_open.emplace(id, controller);
                }
            }
        }

        std::vector<Reading> readings;
        for (const auto& [id, controller] : m_open) {
            const char* name = m_nameOf(controller);
            readings.push_back({{GamepadId{id}, name != nullptr ? name : ""}, stateOf(controller)});
        }
        return readings;
    }

private:
    [[nodiscard]] GamepadState stateOf(SDL_GameController* controller) const
    {
        constexpr double kFullTilt = SDL_JOYSTICK_AXIS_MAX;
        GamepadState state{.stickX = m_axis(controller, SDL_CONTROLLER_AXIS_LEFTX) / kFullTilt,
                           .stickY = m_axis(controller, SDL_CONTROLLER_AXIS_LEFTY) / kFullTilt};
        for (std::size_t index = 0; index < kSdlButtons.size(); ++index) {
            state.buttons[index] = m_button(controller, kSdlButtons.at(index)) != 0;
        }
        return state;
    }

    std::unique_ptr<SdlSubsystem> m_sdl;
    decltype(&SDL_GameControllerUpdate) m_update = SNAKE_SDL(GameControllerUpdate);
    decltype(&SDL_FlushEvents) m_flushEvents = SNAKE_SDL(FlushEvents);
    decltype(&SDL_NumJoysticks) m_count = SNAKE_SDL(NumJoysticks);
    decltype(&SDL_JoystickGetDeviceInstanceID) m_idAt = SNAKE_SDL(JoystickGetDeviceInstanceID);
    decltype(&SDL_GameControllerOpen) m_openAt = SNAKE_SDL(GameControllerOpen);
    decltype(&SDL_GameControllerClose) m_close = SNAKE_SDL(GameControllerClose);
    decltype(&SDL_GameControllerGetAttached) m_isAttached = SNAKE_SDL(GameControllerGetAttached);
    decltype(&SDL_GameControllerName) m_nameOf = SNAKE_SDL(GameControllerName);
    decltype(&SDL_GameControllerGetAxis) m_axis = SNAKE_SDL(GameControllerGetAxis);
    decltype(&SDL_GameControllerGetButton) m_button = SNAKE_SDL(GameControllerGetButton);
    std::map<SDL_JoystickID, SDL_GameController*> m_open;
};

} // namespace

std::unique_ptr<GamepadDriver> loadGamepadDriver()
{
    auto sdl = std::make_unique<SdlSubsystem>(SDL_INIT_GAMECONTROLLER);
    return sdl->isRunning() ? std::make_unique<SdlDriver>(std::move(sdl)) : nullptr;
}

} // namespace snake::qt
