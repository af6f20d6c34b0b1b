import { M2Error } from '@m2/diagnostics';
import { filesAt } from '@m2/git';
import { parseProject } from '@m2/records';
import type { Job } from './job.js';

/** Throws an `M2Error` for a job that its project, as the commit has it, does not allow. */
export async function requireProjectAllows(root: string, commit: string, job: Job): Promise<void> {
  const id = /^project:(.+)/.exec(job.on_behalf_of)?.[1];
  if (!id) return;
  const path = `projects/${id}.yaml`;
  const refusal = (message: string, remedy: string) => new M2Error('refused', message, { remedy });
  const text = (await filesAt(root, commit, [path])).get(path)?.toString();
  if (text === undefined)
    throw refusal(`the last commit has no project ${id}`, `Write ${path}, and commit it.`);
  const { project, problems } = parseProject(text, path);
  if (!project) throw refusal(`${path}:${problems[0]?.line}: ${problems[0]?.message}`, 'See: m2 check');
  if (!project.roles.includes(job.role))
    throw refusal(
      `the role ${job.role} does not work for the project ${id}`,
      `Add it to "roles" in ${path}.`,
    );
  if (job.requested_by && !project.members.some((member) => member.id === job.requested_by))
    throw refusal(
      `${job.requested_by} is no member of the project ${id}`,
      `Ask an owner to add you to ${path}.`,
    );
}
