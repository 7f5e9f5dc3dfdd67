#pragma once

#include "core/text/text.h"

#include <array>

/// Keys, and what they do.
namespace snake::msg {

inline constexpr Message kSpaceKey{"Space", "空格"};

/// In the order of Action.
inline constexpr std::array kActionNames{
    Message{"up", "上"},      Message{"right", "右"},         Message{"down", "下"},
    Message{"left", "左"},    Message{"Faster", "加速"},      Message{"Slower", "减速"},
    Message{"Pause", "暂停"}, Message{"Restart", "重新开始"}, Message{"Rewind", "倒带"},
    Message{"Hint", "提示"},  Message{"Mute", "静音"},
};
inline constexpr Message kPlayerAction{"Player %1 %2", "玩家 %1 向%2"};

inline constexpr Message kKeyList{"%1 %2", "%1 %2"};
inline constexpr Message kSteer{"Steer", "转向"};
inline constexpr Message kAheadKey{"Ahead", "前进键"};
inline constexpr Message kDashAction{"Dash", "冲刺"};
inline constexpr Message kShowPlan{"Show plan", "显示路线"};
inline constexpr Message kMenu{"Menu", "菜单"};
inline constexpr Message kOneStep{"One step", "单步"};
inline constexpr Message kSkip{"Skip", "跳转"};
inline constexpr Message kChangeSpeed{"Speed", "速度"};

} // namespace snake::msg
