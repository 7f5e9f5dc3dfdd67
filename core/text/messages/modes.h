#pragma once

#include "core/model/mode.h"
#include "core/text/text.h"

#include <array>

namespace snake::msg {

struct ModeWords {
    Message name;
    Message description;
};

/// In the order of kModes.
inline constexpr std::array<ModeWords, kModes.size()> kModeWords{{
    {{"Classic", "经典"},
     {"Change gear as you go: the faster you are, the more each food is worth.",
      "随时换挡：速度越快，每个食物得分越高。"}},
    {{"Dash", "冲刺"},
     {"Press the way you are going to dash at double speed; a turn ends it.",
      "按下当前前进方向即可双倍速冲刺，转弯后恢复。"}},
    {{"Arcade", "街机"},
     {"Speed up as you grow, eat quickly for a multiplier, and catch bonuses.",
      "越长越快，连吃可提高倍率，别错过限时道具。"}},
    {{"Timed", "限时"},
     {"Score as much as you can in two minutes.", "两分钟内拿到尽可能高的分数。"}},
    {{"Campaign", "闯关"},
     {"Eat each level's goal, in few moves for three stars.",
      "吃够目标食物即可过关，步数越少星星越多。"}},
    {{"Versus", "对战"},
     {"Outlast friends and bots; the first to take three rounds wins.",
      "与朋友或电脑比谁活得久，先赢三局者胜。"}},
    {{"Daily challenge", "每日挑战"},
     {"One game a day, the same for everyone. Keep your streak going.",
      "每天一局，人人相同，看你能连续挑战几天。"}},
    {{"Practice", "练习"},
     {"Rewind any mistake and ask for hints; never ranked.",
      "失误可以倒带，还能获得提示，不计入排行榜。"}},
}};

/// In the order of Driver.
inline constexpr std::array kDriverNames{
    Message{"Player", "玩家"},       Message{"Autopilot", "自动驾驶"},
    Message{"Easy bot", "简单电脑"}, Message{"Normal bot", "普通电脑"},
    Message{"Hard bot", "困难电脑"},
};

} // namespace snake::msg
