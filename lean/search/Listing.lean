import Lean

/-!
What the scripts of this folder share. They are interpreted, and so need no build: m2 joins each with the files
that it imports. Nothing that they say is evidence.
-/

open Lean Meta

def generated : List String :=
  ["sizeOf_spec", "inj", "injEq", "congr_simp", "induct", "induct_unfolding", "fun_cases", "fun_cases_unfolding",
    "noConfusionType", "ctorIdx", "toCtorIdx", "ctorElim", "ctorElimType", "eq_def", "eq_unfold", "ofNat_ctorIdx"]

def isGenerated : Name → Bool
  | .str (.str _ "brecOn") _ => true
  | .str _ last => generated.contains last || (["congr_eq_", "hcongr_"].any (last.startsWith ·) && last.back.isDigit)
  | _ => false

/-- Whether a person wrote it, for others to use. -/
def isWritten (env : Environment) (name : Name) : Bool :=
  !(name.isInternalDetail || isPrivateName name || isAuxRecursor env name || isNoConfusion env name
    || isRecCore env name || isGenerated name)

/-- `simp` applies a lemma through a helper such as `Nat.le_refl._simp_1`. -/
def writtenName : Name → Name
  | name@(.str parent last) => if last.startsWith "_simp" then parent else name
  | name => name

def printing : Options :=
  Options.set {} `pp.fullNames true |>.set `pp.funBinderTypes false |>.set `pp.maxSteps (1500 : Nat)

def runMeta (env : Environment) (action : MetaM α) : IO α := do
  let context := { fileName := "m2", fileMap := default, maxRecDepth := 4096, options := printing }
  return (← action.toIO context { env }).1

def printType (env : Environment) (info : ConstantInfo) : IO String :=
  try return (← runMeta env (ppExpr info.type)).pretty 1000000 catch _ => pure ""

def constantsOfType (env : Environment) (info : ConstantInfo) : Array Name :=
  info.type.getUsedConstants.filter (!isInstanceCore env ·)

/-- Modules that are printed at a time, which bounds the memory that their lines take. -/
def batch := 32

/-- Stdin has the modules to import, one on a line. Those under `root` are listed. -/
unsafe def listModules (root : Name) (describeModule : Environment → Name → ModuleData → IO String) : IO UInt32 := do
  let imports := (← (← IO.getStdin).lines).map fun line => ({ module := line.toName } : Import)
  initSearchPath ((← IO.getEnv "LEAN_SYSROOT").getD ".")
  enableInitializersExecution
  let env ← importModules imports {} (leakEnv := true) (loadExts := true)
  let modules := (env.header.moduleNames.zip env.header.moduleData).filter (root.isPrefixOf ·.1)
  let output ← IO.getStdout
  for start in [0:modules.size:batch] do
    let tasks ← (modules.extract start (start + batch)).mapM fun (module, data) => IO.asTask (describeModule env module data)
    for task in tasks do output.putStr (← IO.ofExcept task.get)
  output.flush
  IO.Process.exit 0
