/**
 * Reads a request as JSON on stdin, and prints a line for each declaration of the library that resembles a
 * wanted one. It is interpreted, so it prints only the few that pass its filter. Nothing that it says is evidence.
 */
export const FINDER_SCRIPT = `import Lean
open Lean Meta

structure Wanted where
  name : String
  constants : Array String
  /-- Whether those that are only near are wanted too. -/
  near : Bool
  deriving FromJson

structure Request where
  imports : Array String
  wanted : Array Wanted
  deriving FromJson

def keyOf (constants : Array Name) : UInt64 := constants.foldl (· + hash ·) 0

def lastPart : Name → String
  | .str _ last => last
  | _ => ""

def explicit (env : Environment) (info : ConstantInfo) : IO String := do
  let options := Options.set {} \`pp.all true |>.set \`pp.proofs false |>.set \`pp.deepTerms true
    |>.set \`pp.maxSteps (100000 : Nat)
  let context := { fileName := "m2", fileMap := default, maxRecDepth := 4096, options }
  try pure ((← (ppExpr info.type).toIO context { env }).1.pretty 1000000) catch _ => pure ""

unsafe def main : IO UInt32 := do
  let request : Request ← IO.ofExcept (Json.parse (← (← IO.getStdin).getLine) >>= fromJson?)
  initSearchPath ((← IO.getEnv "LEAN_SYSROOT").getD ".")
  enableInitializersExecution
  let env ← importModules (request.imports.map ({ module := ·.toName })) {} (leakEnv := true) (loadExts := true)
  let mut exact : Std.HashMap UInt64 (Array Nat) := {}
  let mut near : Array (Nat × String × NameSet) := #[]
  for wanted in request.wanted, place in [0:request.wanted.size] do
    let constants := wanted.constants.map String.toName
    exact := exact.alter (keyOf constants) fun known => some ((known.getD #[]).push place)
    if wanted.near then near := near.push (place, lastPart wanted.name.toName, constants.foldl .insert {})
  for data in env.header.moduleData do
    for info in data.constants do
      let used := info.type.getUsedConstants
      let same := exact.getD (keyOf used) #[]
      let mut scores : Array (Nat × Nat) := #[]
      for (place, last, constants) in near do
        let shared := used.countP constants.contains
        let score := 100 * shared / (used.size + constants.size - shared)
        if lastPart info.name == last then scores := scores.push (place, score + 50)
        else if score ≥ 60 then scores := scores.push (place, score)
      if same.isEmpty && scores.isEmpty then continue
      if info.name.isInternalDetail || isPrivateName info.name || Linter.isDeprecated env info.name then continue
      let type ← if same.isEmpty then pure "" else explicit env info
      IO.println s!"@m2 {(json% { name: $(info.name), same: $same, scores: $scores, type: $type }).compress}"
  (← IO.getStdout).flush
  IO.Process.exit 0
`;
