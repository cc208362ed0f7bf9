import type { Topic } from "../topic.js";
import { INJECTING, TESTING, WIDGETS } from "./jobs.js";

export const GAMES_TOOLS: Record<string, Topic> = {
  "game audio middleware": {
    options: ["fmod", "wwise", "criware", "openal"],
    about: "audio, sound, music, play, game, effect, event, trigger, sfx, playback, middleware",
  },
  "Unity injection library": { options: ["vcontainer", "zenject, extenject"], about: `${INJECTING}, unity` },
  "tween library": {
    options: ["dotween", "leantween", "primetween", "litmotion", "itween"],
    about: "tween, animation, ui, motion, unity",
  },
  "Unity render pipeline": {
    options: ["urp, universal render pipeline", "hdrp, high definition render pipeline", "built-in render pipeline"],
    about: "render, pipeline, shader, material, target",
  },
  "Unity UI system": {
    options: ["ui toolkit, uxml", "ugui", "ngui", "fairygui"],
    about: `${WIDGETS}, menu, hud`,
    needs: "unity, ugui, ngui, fairygui, uxml, menu, hud, screen, game",
  },
  "Unity asset loading": {
    options: ["Addressables, addressables", "`resources.load`", "assetbundle, asset bundles", "yooasset"],
    about: "asset, load, runtime, prefab",
  },
  "Unity asynchronous style": {
    options: ["unitask", "`startcoroutine`, unity coroutine"],
    about: "async, wait, delay, operation",
  },
  "multiplayer library": {
    options: [
      "netcode for gameobjects",
      "Photon, photon fusion, photon pun",
      "fishnet",
      "Mirror networking, (with|use) Mirror",
      "nakama",
      "colyseus",
    ],
    about: "multiplayer, network, networking, netcode, replicate, sync, game, state, player, replication",
  },
  "physics engine": {
    options: ["box2d", "Rapier", "physx", "Jolt", "bullet physics", "havok", "matter.js", "cannon.js"],
    about: "physics, collision, simulation, simulate, rigid, body, engine",
  },
  "entity component system": { options: ["entt", "flecs", "hecs"], about: "ecs, entity, component, system" },
  "Godot test framework": { options: ["gdunit, gdunit4", "`gut`, (with|use) Gut"], about: TESTING },
  "shader language": { options: ["hlsl", "glsl", "wgsl"], about: "shader, language" },
  "level editor": {
    options: ["Tiled", "ldtk"],
    about: "level, map, tilemap, editor, design, edit, build",
    needs: "level, tilemap, editor",
  },
  "dialogue system": {
    options: ["yarn spinner", "Ink", "Dialogic", "articy"],
    about: "dialogue, narrative, script, conversation, story",
    needs: "dialogue, narrative",
  },
};
