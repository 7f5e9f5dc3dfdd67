#pragma once

#include "core/text/text.h"

/// The desktop edition's settings, and its form for choosing a game.
namespace snake::msg::desktop {

inline constexpr Message kGeneralTab{"General", "常规"};
inline constexpr Message kGameTab{"Default game", "默认游戏"};

inline constexpr Message kLikeTheSystem{"Same as the system", "跟随系统"};
inline constexpr Message kTheme{"Theme", "主题"};
inline constexpr Message kVolumeLabel{"Volume", "音量"};
inline constexpr Message kReduceMotion{"Reduce motion: no gliding or effects",
                                       "减少动态效果：关闭平滑移动和特效"};

inline constexpr Message kEmptyField{"An empty field of any size", "任意大小的空场地"};
inline constexpr Message kGearChoice{"%1 (%2 ms a move)", "%1 挡（每步 %2 毫秒）"};

inline constexpr Message kKeysHint{
    "Click a key, then press the new one. A player alone steers with the keys of players 1 and 2.",
    "点击要修改的按键，再按下新的键。单人游戏时，玩家 1 和玩家 2 的按键都能用。"};
inline constexpr Message kWhileListening{"Esc keeps the old key, and Delete leaves none.",
                                         "按 Esc 保留原来的键，按 Delete 清除。"};
inline constexpr Message kNoKey{"None", "无"};
inline constexpr Message kKeySlot{"%1, key %2", "%1，按键 %2"};
inline constexpr Message kClashingKey{"%1 (!)", "%1 (!)"};
inline constexpr Message kKeyClash{"%1 is the key for both “%2” and “%3”. Only “%2” will work.",
                                   "%1 同时用于“%2”和“%3”，只有“%2”会生效。"};
inline constexpr Message kKeyNotBindable{"That key cannot be used. Press another.",
                                         "这个键不能使用，请换一个。"};

} // namespace snake::msg::desktop
