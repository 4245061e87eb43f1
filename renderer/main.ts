import './ui/tokens.css';
import './ui/controls.css';
import { mount } from 'svelte';
import App from './App.svelte';
import { Session } from './campaign/session.svelte.ts';
import { connect } from './host/index.ts';

const session = await Session.begin(await connect());

mount(App, { target: document.body, props: { session } });
